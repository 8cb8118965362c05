package simulator

// commands are the properties of a write that say what to do, and read back as nothing.
type commands struct {
	action string
	// scheduled says that the write sets ScheduledActions, which stay until they have run.
	scheduled bool
	template  map[string]Object // TemplateActions by Type
}

func takeCommands(w *write) commands {
	c := commands{scheduled: !isEmpty(w.changes["ScheduledActions"]), template: map[string]Object{}}
	if idle := w.class.blank["Action"]; idle == "No-op" || w.class.Name == workflowClass {
		c.action = asText(w.changes["Action"])
		delete(w.changes, "Action")
	}
	for _, entry := range asList(w.changes["TemplateActions"]) {
		c.template[asText(asObject(entry)["Type"])] = asObject(entry)
	}
	delete(w.changes, "TemplateActions")
	if w.class.isA(baseProfile) {
		// The description calls it writable, but it is the service's account of the profile.
		delete(w.changes, "ConfigContext")
	}
	if w.class.Name == "compute.ServerSetting" && w.changes["AdminPowerState"] != nil {
		w.changes["AdminPowerState"] = "Policy"
	}
	return c
}
