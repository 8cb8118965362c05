package simulator

// kinship ties the objects of a class to a parent, with which they are deleted.
type kinship struct {
	parent   string   // the child's relationship to its parent
	listedIn string   // the parent's list of such children, if it has one
	unique   []string // the properties that no two siblings may share
}

var kinships = map[string]kinship{
	"fabric.Vlan":                  {"EthNetworkPolicy", "", []string{"VlanId"}},
	"fabric.Vsan":                  {"FcNetworkPolicy", "", []string{"VsanId"}},
	"fabric.PortMode":              {"PortPolicy", "", []string{"SlotId", "PortIdStart"}},
	"fabric.SwitchProfile":         {"SwitchClusterProfile", "SwitchProfiles", []string{"Name"}},
	"fabric.SwitchProfileTemplate": {"SwitchClusterProfileTemplate", "SwitchProfileTemplates", []string{"Name"}},
	"vnic.EthIf":                   {"LanConnectivityPolicy", "EthIfs", []string{"Name"}},
	"vnic.FcIf":                    {"SanConnectivityPolicy", "FcIfs", []string{"Name"}},
	"iam.EndPointUserRole":         {"EndPointUserPolicy", "EndPointUserRoles", nil},
	"iam.LdapGroup":                {"LdapPolicy", "Groups", nil},
	"iam.LdapProvider":             {"LdapPolicy", "Providers", nil},
	"storage.DriveGroup":           {"StoragePolicy", "DriveGroup", nil},
	"hyperflex.NodeProfile":        {"ClusterProfile", "NodeProfileConfig", nil},
	"kubernetes.NodeGroupProfile":  {"ClusterProfile", "NodeGroups", nil},
	"pool.Reservation":             {"Pool", "Reservations", []string{"Identity"}},
	"policy.AbstractConfigResult":  {"Profile", "", nil},
	"softwarerepository.Catalog":   {"Organization", "", nil},
	"uuidpool.UuidLease":           {"AssignedToEntity", "", nil},
	"workflow.TaskInfo":            {"WorkflowInfo", "TaskInfos", nil},
}

func kinshipOf(c *class) kinship {
	if k, ok := inherited(kinships, c); ok {
		return k
	}
	// Port roles, pin groups and the parts of a NetFlow policy have no ancestor in common.
	for _, parent := range []string{"PortPolicy", "NetFlowPolicy"} {
		if c.has(parent) && !c.isA(baseProfile) {
			return kinship{parent: parent}
		}
	}
	return kinship{}
}

// toParent reports whether the link ties a child to its parent.
func (l link) toParent() bool { return l.name == l.class.kinship.parent }

func (a *account) parent(o *object) *object { return a.follow(o.values[o.class.kinship.parent]) }

func (a *account) children(o *object) []*object {
	children := objectSet{}
	for l, objects := range a.referrers[o.moid] {
		if l.toParent() {
			for child := range objects {
				children[child] = struct{}{}
			}
		}
	}
	return children.sorted()
}
