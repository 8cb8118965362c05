package provider

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/engine"
)

func settings() map[string]*schema.Schema {
	setting := func(kind schema.ValueType, variable, description string) *schema.Schema {
		return &schema.Schema{
			Type: kind, Optional: true, DefaultFunc: schema.EnvDefaultFunc(variable, nil),
			Description: description + " Defaults to the environment variable " + variable + ".",
		}
	}
	secret := func(variable, description string) *schema.Schema {
		s := setting(schema.TypeString, variable, description)
		s.Sensitive = true
		return s
	}
	return map[string]*schema.Schema{
		"endpoint":        setting(schema.TypeString, "INTERSIGHT_ENDPOINT_URL", "The host of Intersight, with or without a scheme."),
		"apikey":          setting(schema.TypeString, "INTERSIGHT_API_KEY", "The id of an API key."),
		"secretkey":       secret("INTERSIGHT_SECRET_KEY", "The key's PEM text, or the path of its file."),
		"client_id":       setting(schema.TypeString, "INTERSIGHT_CLIENT_ID", "The id of an OAuth2 application."),
		"client_secret":   secret("INTERSIGHT_CLIENT_SECRET", "The application's secret."),
		"ca_file":         setting(schema.TypeString, "INTERSIGHT_CA_FILE", "A PEM file of certificates to trust beside the system's."),
		"insecure":        setting(schema.TypeBool, "INTERSIGHT_INSECURE", "Accept any certificate."),
		"request_timeout": setting(schema.TypeString, "INTERSIGHT_REQUEST_TIMEOUT", `How long one request may take, such as "90s".`),
	}
}

func configure(version string) schema.ConfigureContextFunc {
	return func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
		text := func(name string) string { return d.Get(name).(string) }
		config := client.Config{
			Endpoint: text("endpoint"), KeyID: text("apikey"), SecretKey: text("secretkey"),
			ClientID: text("client_id"), ClientSecret: text("client_secret"),
			CAFile: text("ca_file"), Insecure: d.Get("insecure").(bool),
			UserAgent: "terraform-provider-intersight/" + version,
		}
		raw := d.GetRawConfig()
		if !raw.GetAttr("endpoint").IsKnown() {
			// A plan that only creates needs no server, and no other may stand in for this one.
			config.Endpoint = "endpoint-is-not-known-until-apply.invalid"
		}
		// Credentials in the configuration win over another kind in the environment.
		if raw.GetAttr("apikey").IsNull() && !raw.GetAttr("client_id").IsNull() {
			config.KeyID, config.SecretKey = "", ""
		} else if raw.GetAttr("client_id").IsNull() && !raw.GetAttr("apikey").IsNull() {
			config.ClientID, config.ClientSecret = "", ""
		}
		if limit := text("request_timeout"); limit != "" {
			var err error
			if config.RequestTimeout, err = time.ParseDuration(limit); err != nil || config.RequestTimeout <= 0 {
				return nil, diag.Errorf(`request_timeout must be a duration such as "90s"; got %q`, limit)
			}
		}
		api, err := client.New(config)
		if err != nil {
			return nil, diag.FromErr(err)
		}
		return engine.NewSession(api), nil
	}
}
