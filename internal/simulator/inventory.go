package simulator

import (
	"fmt"
	"maps"
	"strconv"
)

const (
	domainName       = "ucs"
	bladesPerChassis = 12
)

// addInventory stocks the account with one UCS domain, some standalone servers and what the service itself provides.
// Serial numbers have Cisco's year and week, which public modules check.
func (a *account) addInventory() {
	a.add("iam.Account", Object{"Moid": accountMoid, "Name": "simulator"})
	a.addOrganization("production")
	a.addDomain()
	for i := 1; i <= 4; i++ {
		name := "rack-" + strconv.Itoa(i)
		a.addServer("compute.RackUnit", Object{
			"Name": name, "Serial": fmt.Sprintf("WZP2601%04d", i), "Model": "UCSC-C240-M7SX", "ServerId": number(i),
			"ManagementMode": "IntersightStandalone", "RegisteredDevice": a.addDevice(name, "IMCRack"),
		})
	}
	for _, role := range []string{"admin", "readonly", "user"} {
		a.add("iam.EndPointRole", Object{"Name": role, "RoleType": "endpoint-" + role, "Type": "IMC"})
	}
	for _, role := range []string{"Account Administrator", "Device Administrator", "Device Technician", "Read-Only", "Server Administrator"} {
		a.add("iam.Role", Object{"Name": role})
	}

	files := a.ref(a.children(a.defaultOrganization)[0])
	a.add("softwarerepository.OperatingSystemFile", Object{"Name": "esxi-8", "Vendor": "VMware", "Version": "ESXi 8.0 U3", "Catalog": files})
	a.add("firmware.ServerConfigurationUtilityDistributable", Object{"Name": "scu-6", "Version": "6.3(2c)", "Catalog": files})
	a.add("firmware.Distributable", Object{"Name": "blade-firmware-5", "Version": "5.2(2.240053)", "Catalog": files})
	a.add("os.ConfigurationFile", Object{"Name": "ESXi8.0ConfigFile", "Catalog": a.ref(a.add("os.Catalog", Object{"Name": "shared"}))})
	workflows := a.add("workflow.Catalog", Object{"Name": "user-catalog", "Organization": a.ref(a.defaultOrganization)})
	a.add("workflow.WorkflowDefinition", Object{"Name": "HelloWorld", "Label": "Hello World", "DefaultVersion": true, "Catalog": a.ref(workflows)})
}

func (a *account) addDomain() {
	shared := Object{"ManagementMode": "Intersight", "RegisteredDevice": a.addDevice(domainName, "UCSFIISM")}
	for i, side := range []string{"A", "B"} {
		element := a.addHardware("network.Element", overlay(shared, Object{
			"SwitchId": side, "Serial": fmt.Sprintf("FDO2601%04d", i+1), "Model": "UCS-FI-6536", "SwitchType": "FabricInterconnect",
		}))
		a.addSummary("network.ElementSummary", element, Object{"Name": domainName + " FI-" + side})
	}
	for id := 1; id <= 2; id++ {
		chassis := a.addHardware("equipment.Chassis", overlay(shared, Object{
			"Name": fmt.Sprintf("%s-%d", domainName, id), "Serial": fmt.Sprintf("FOX2601%04d", id), "Model": "UCSX-9508", "ChassisId": number(id),
		}))
		for slot := 1; slot <= bladesPerChassis; slot++ {
			a.addServer("compute.Blade", overlay(shared, Object{
				"Name":   fmt.Sprintf("%s-%d", chassis.name(), slot),
				"Serial": fmt.Sprintf("FCH2601%04d", (id-1)*bladesPerChassis+slot),
				"Model":  "UCSX-210C-M7", "ChassisId": strconv.Itoa(id), "SlotId": number(slot), "EquipmentChassis": a.ref(chassis),
			}))
		}
	}
}

func (a *account) addDevice(name, platform string) Object {
	device := a.ref(a.add("asset.DeviceRegistration", Object{"DeviceHostname": []any{name}, "PlatformType": platform, "ConnectionStatus": "Connected"}))
	a.add("asset.Target", Object{"Name": name, "TargetType": platform, "Status": "Connected", "RegisteredDevice": device})
	return device
}

func (a *account) addHardware(class string, values Object) *object {
	return a.add(class, overlay(values, Object{"Vendor": "Cisco Systems Inc", "Presence": "equipped"}))
}

func (a *account) addServer(class string, values Object) {
	server := a.addHardware(class, overlay(values, Object{
		"OperPowerState": "on", "NumCpus": number(2), "TotalMemory": number(524288),
		"Tags": []any{Object{"Key": "Intersight.LicenseTier", "Value": "Advantage"}},
	}))
	a.addSummary("compute.PhysicalSummary", server, nil)
	a.add("compute.ServerSetting", Object{"Name": server.name(), "Server": a.ref(server)})
}

// addSummary adds the view of a piece of hardware that spans its kinds. It has the hardware's Moid.
func (a *account) addSummary(class string, hardware *object, own Object) {
	values := overlay(summarised(a.class(class), hardware.values), own)
	values["SourceObjectType"] = hardware.class.Name
	a.add(class, values)
}

func summarised(summary *class, values Object) Object {
	shared := maps.Clone(values)
	maps.DeleteFunc(shared, func(name string, _ any) bool { return !summary.has(name) || name == "ClassId" || name == "ObjectType" })
	return shared
}
