# A small document with each quirk of Cisco's dialect.
openapi: 3.0.2
info: {version: 1.0.11-1}
paths:
  /api/v1/telemetry/TimeSeries:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/telemetry.DruidQuery"}}}}
  /api/v1/ntp/Policies:
    get:
      responses:
        200: {content: {application/json: {schema: {$ref: "#/components/schemas/ntp.Policy.Response"}}}}
    post: &write
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ntp.Policy"}}}}
  /api/v1/ntp/Policies/{Moid}:
    patch: *write
    delete: {responses: {200: {}}}
components:
  schemas:
    telemetry.DruidQuery: {oneOf: [{type: object}]}
    ntp.Policy.Response: {oneOf: [{type: object}]}
    DisplayNames: {type: object, readOnly: true, additionalProperties: {type: array}}
    mo.BaseMo:
      type: object
      properties:
        ClassId: {type: string, enum: [ntp.Policy]}
        DisplayNames: {$ref: "#/components/schemas/DisplayNames"}
        ModTime: {type: string, format: date-time, readOnly: true}
    mo.MoRef:
      properties:
        ClassId: {type: string, enum: [mo.MoRef], default: mo.MoRef}
    mo.Tag:
      properties:
        Key: {type: string, minLength: 1, maxLength: 356, pattern: '^$|^[a-z]+$'}
    policy.AbstractPolicy:
      x-allOf-name: policy.AbstractPolicy
      allOf:
        - $ref: "#/components/schemas/mo.BaseMo"
        - properties:
            ClassId: {enum: [ntp.Policy]}
    ntp.Policy:
      x-allOf-name: ntp.Policy
      description: Cisco's words on the class.
      allOf:
        - $ref: "#/components/schemas/policy.AbstractPolicy"
        - properties:
            ClassId: {enum: [ntp.Policy], default: ntp.Policy}
            Enabled: {type: boolean, default: false, description: Cisco's words on the property.}
            Extra: {nullable: true}
            Hash: {type: string, format: byte}
            Mode: {type: string, enum: ["", on, "null", 3.0], default: ""}
            Modes: {type: array, maxItems: 4, items: {type: string, enum: [a, b], default: a, readOnly: true}}
            Organization: {$ref: "#/components/schemas/mo.BaseMo.Relationship", x-createOnly: true}
            Password: {type: string, writeOnly: true}
            Profiles: {type: array, deprecated: true, items: {$ref: "#/components/schemas/mo.BaseMo.Relationship"}}
            Size: {type: integer, default: 1.0e+1, minimum: 0.0, maximum: 9223372036854775807}
            Tags: {type: array, items: {$ref: "#/components/schemas/mo.Tag", x-createOnly: true}}
