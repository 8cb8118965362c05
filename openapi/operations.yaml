# Intersight has thousands of operations, all of these five shapes. Each class in
# classes/ says which of them it offers, and at which collection.
openapi: 3.0.3
info: {title: Intersight operations, version: "1"}
paths:
  /api/v1/{namespace}/{collection}:
    parameters:
      - {name: namespace, in: path, required: true, schema: {type: string}}
      - {name: collection, in: path, required: true, schema: {type: string}}
    get:
      operationId: ListObjects
      summary: List a collection's objects
      parameters:
        - {name: $filter, in: query, schema: {type: string}}
        - {name: $orderby, in: query, schema: {type: string}}
        - {name: $top, in: query, schema: {type: integer}}
        - {name: $skip, in: query, schema: {type: integer}}
        - {name: $select, in: query, schema: {type: string}}
        - {name: $expand, in: query, schema: {type: string}}
        - {name: $inlinecount, in: query, schema: {type: string}}
      responses:
        "200": {description: A page of objects in Results.}
    post:
      operationId: CreateObject
      summary: Create an object
      requestBody: &object
        required: true
        content:
          application/json:
            schema: {type: object}
      responses:
        "200": {description: The new object.}
  /api/v1/{namespace}/{collection}/{Moid}:
    parameters:
      - {name: namespace, in: path, required: true, schema: {type: string}}
      - {name: collection, in: path, required: true, schema: {type: string}}
      - {name: Moid, in: path, required: true, schema: {type: string}}
    get:
      operationId: GetObject
      summary: Read an object
      parameters:
        - {name: $select, in: query, schema: {type: string}}
        - {name: $expand, in: query, schema: {type: string}}
      responses:
        "200": {description: The object.}
    patch:
      operationId: UpdateObject
      summary: Change the given properties of an object
      requestBody: *object
      responses:
        "200": {description: The changed object.}
    delete:
      operationId: DeleteObject
      summary: Delete an object
      responses:
        "200": {description: The object is gone.}
