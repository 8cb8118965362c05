package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

func importObject(ctx context.Context, d *schema.ResourceData, _ any) ([]*schema.ResourceData, error) {
	c := CallFrom(ctx)
	var err error
	if c.Object, err = c.findImported(ctx, d.Id()); err != nil {
		return nil, fmt.Errorf("importing %s %q: %w", c.Class.Name, d.Id(), err)
	}
	c.record.Imported = true
	d.SetId(text(c.Object["Moid"]))
	return []*schema.ResourceData{d}, c.save(d, c.state(nil))
}

// An importID is a Moid, or the names of an organization and of an object in it.
type importID struct{ moid, organization, name string }

func parseImportID(id string) (importID, error) {
	organization, name, named := strings.Cut(id, "/")
	switch moid := strings.TrimSpace(id); {
	case !named && moid != "":
		return importID{moid: moid}, nil
	case organization != "" && name != "":
		return importID{organization: organization, name: name}, nil
	}
	return importID{}, errors.New("the id must be a Moid, or organization/name")
}

func (c *Call) findImported(ctx context.Context, given string) (client.Document, error) {
	r := c.resource
	id, err := parseImportID(given)
	switch {
	case err != nil:
		return nil, err
	case !r.Can(tables.Get):
		return nil, errors.New("the API cannot read objects of this class, so there is nothing to import")
	case id.moid != "":
		return c.Client().Get(ctx, r.Name, id.moid)
	case !r.isNamedInOrganization():
		return nil, errors.New("objects of this class have no name in an organization, so the id must be a Moid")
	}
	home, err := c.session.resolve(ctx, r.byName["Organization"].spelling(Values{moid: id.organization}))
	if err != nil {
		return nil, err
	}
	filter := client.And(client.Eq("Name", id.name), client.Eq("Organization.Moid", home["Moid"]))
	return c.session.fetch(ctx, spelling{within: r.Class, class: r.Name, filter: filter, given: given})
}
