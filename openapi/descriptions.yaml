# The manual's descriptions, in our own words. They survive an import, and
# make generate fails if one names something that is gone.
#
# An entry is a class, with any of:
#   summary:     what it is
#   notes:       Markdown for its resource's page
#   properties:  by their names in the API
#   added:       the attributes that the provider adds, each of which must be described
# All but the summary also hold for its descendants. `intersight_...` becomes a link.

# What many classes share

mo.BaseMo:
  properties:
    AccountMoid: The account that the object is in.
    Ancestors: The objects that contain it.
    CreateTime: When it was created.
    DomainGroupMoid: The part of the account that holds it.
    ModTime: When it last changed.
    Moid: Its identifier, which Intersight assigns. Leave it unset on a resource.
    Owners: The Moids of the accounts and devices that it belongs to.
    Parent: The object that directly contains it.
    PermissionResources: The organizations and other objects that decide who may use it.
    SharedScope: Set on objects that Intersight provides to every account.
    Tags: Labels of your choosing.
    VersionContext: Which version it is, for objects that Intersight keeps versions of.
  added:
    triggers: Any values. Changing one runs the job again.
    wait_for_completion: Whether the apply waits for the workflow that this starts. A failed workflow is then an error.
    sync_profiles: >-
      Unless `false`, a change of what the template owns reaches everything attached to it in the same apply, whether or not
      Terraform manages it. A sync deploys nothing.
    sync_with_template: Unless `false`, drift from `src_template` is planned and mended, once this provider has attached or synced the object.
    template_drift: How the object differs from its template, one line a difference. Empty when it is in step.
    odata_filter: An OData filter that results must match as well, such as `contains(Name,'web')`.
    odata_order_by: The order of the results, such as `CreateTime desc`.
    max_results: The most results to return. By default there is no limit.
    allow_empty: With `true`, no match gives empty `results`. Otherwise it is an error.

mo.Tag:
  properties:
    Key: The tag's name. An object cannot have one twice.
    SysTag: True of tags that Intersight maintains.
    Propagated: True of tags that come from another object.

policy.AbstractPolicy:
  properties:
    Name: Identifies it within its organization.
    Description: Free text.

workflow.WorkflowInfo:
  added:
    wait_for_completion: With `true`, the apply waits for the run to end, and a failed run is an error. By default it does not, since a run may pause for a person.

organization.Organization:
  summary: An organization groups policies, pools and profiles, and decides who may use them. Every account has one named `default`.
  properties:
    Name: Unique in the account. A reference can give it in place of the Moid.
    ResourceGroups: The groups of hardware that its profiles may be assigned to.

# Server policies

access.Policy:
  summary: An IMC access policy gives a server's management controller its addresses, which KVM and virtual media need on servers behind fabric interconnects.
  properties:
    AddressType: Which IP versions the in-band interface gets.
    ConfigurationType: Whether management is in band, out of band, or both.
    InbandIpPool: Where in-band addresses come from.
    InbandVlan: The VLAN of in-band management. The domain's VLAN policy must have it.
    OutOfBandIpPool: Where addresses on the fabric interconnects' management network come from.
    Profiles: &profiles Profiles to attach this policy to. The usual way is `policy_bucket` on the profile or its template.

bios.Policy:
  summary: A BIOS policy sets a server's BIOS tokens. One left at `platform-default` keeps the value that the server model ships with.
  properties:
    CpuPerformance: A preset for the processor's prefetchers.
    CpuPowerManagement: Whether the processor favours speed or saving power.
    IntelHyperThreadingTech: Two threads for each core.
    IntelVirtualizationTechnology: VT-x, which hypervisors need.
    IntelVtForDirectedIo: VT-d, for passing devices through to virtual machines.
    ProcessorC6report: Whether the operating system may put cores into the deep C6 sleep.
    SelectMemoryRasConfiguration: How memory trades capacity and speed for protection from faults.
    Profiles: *profiles

boot.PrecisionPolicy:
  summary: A boot order policy sets a server's boot mode and the devices that it tries.
  properties:
    BootDevices: One block for each device, in the order in which they are tried.
    ConfiguredBootMode: Whether the server starts through UEFI or a legacy BIOS.
    EnforceUefiSecureBoot: Start only signed boot loaders. It needs UEFI mode.
    Profiles: *profiles
boot.DeviceBase:
  properties:
    Enabled: A disabled device keeps its place and is skipped.
    Name: A label, unique in the policy.
boot.Bootloader:
  summary: The program that UEFI starts from a device.
  properties:
    Name: Its file name, such as `BOOTX64.EFI`.
    Path: Its directory, such as `\EFI\BOOT\`.
boot.LocalDisk:
  summary: A disk or virtual drive on one of the server's controllers.
  properties:
    Slot: Where the controller is, such as `MRAID`, `MSTOR-RAID` or a PCIe slot's number.
boot.Pxe:
  summary: Booting from the network.
  properties:
    InterfaceName: The vNIC to use, if `InterfaceSource` is `name`.
    InterfaceSource: Whether the interface is given by name, MAC address or port.
    IpType: The IP version to boot with.
    Slot: Where the adapter is, such as `MLOM`.
boot.San:
  summary: A LUN on Fibre Channel storage.
  properties:
    InterfaceName: The vHBA that reaches it.
    Lun: Its number.
    Wwpn: The storage port that serves it.
boot.Iscsi:
  summary: A LUN on iSCSI storage. The target is set by the vNIC's iSCSI boot policy.
  properties:
    InterfaceName: The vNIC that reaches it.
boot.VirtualMedia:
  summary: A mounted image.
  properties:
    Subtype: What mounts it, the KVM console or the management controller, and as what kind of drive.

firmware.Policy:
  summary: A firmware policy names the firmware version that each server model is brought to when a profile is deployed.
  properties:
    ExcludeComponentList: Components whose firmware is left as it is.
    ModelBundleCombo: One block for each model, with its version.
    TargetPlatform: &platform "`FIAttached` for servers behind fabric interconnects, `Standalone` for those that Intersight manages directly."
    Profiles: *profiles

iam.EndPointUserPolicy:
  summary: A local user policy holds the accounts on a server's management controller. Each is added by an `intersight_iam_end_point_user_role`.
  properties:
    EndPointUserRoles: Filled in as users are added. Leave it unset.
    PasswordProperties: The rules for passwords' strength, expiry and reuse.
    Profiles: *profiles
iam.EndPointUserRole:
  summary: Puts a user into a local user policy, with a role and a password.
  properties:
    Enabled: Whether the user may log in.
    EndPointRole: The role, from those that Intersight provides.
    EndPointUser: The user, which is only a name.
    EndPointUserPolicy: The policy that the user is put into.
    Password: The user's password under this policy.

kvm.Policy:
  summary: A virtual KVM policy controls a server's remote console.
  properties:
    Enabled: Whether the console can be opened at all.
    EnableLocalServerVideo: Whether a monitor on the server shows the session too.
    MaximumSessions: How many consoles may be open at once.
    RemotePort: The TCP port that consoles connect to.
    TunneledKvmEnabled: Allow consoles through Intersight, with no direct route to the server.
    Profiles: *profiles

networkconfig.Policy:
  summary: A network connectivity policy sets the DNS servers of management controllers and fabric interconnects.
  properties:
    PreferredIpv4dnsServer: The server that is asked first.
    AlternateIpv4dnsServer: The server that is asked next.
    EnableIpv4dnsFromDhcp: Take the servers from DHCP instead.
    EnableDynamicDns: Have the device register its own name in DNS.
    Profiles: *profiles

ntp.Policy:
  summary: An NTP policy sets the time servers and the time zone of servers and fabric interconnects.
  properties:
    AuthenticatedNtpServers: Time servers that are checked with a shared key.
    Enabled: Whether the device sets its clock by NTP.
    NtpServers: Host names or addresses of time servers.
    Timezone: A zone name such as `Europe/London`. Set it, since the default is rarely the one you want.
    Profiles: *profiles

power.Policy:
  summary: A power policy sets how a chassis uses its power supplies, and how servers share power and return after an outage.
  properties:
    AllocatedBudget: The most watts that a chassis may draw; 0 is no cap.
    PowerPriority: A server's claim on power when the chassis is short of it.
    PowerRestoreState: What a server does when power returns.
    RedundancyMode: Which failures of supplies or feeds a chassis must survive.
    Profiles: *profiles

snmp.Policy:
  summary: An SNMP policy sets who may poll a device, and where it sends traps.
  properties:
    AccessCommunityString: The community for polling with version 2c.
    CommunityAccess: How much of the inventory that community may read.
    SnmpTraps: One block for each receiver of traps.
    SnmpUsers: One block for each version 3 user. Passwords follow their user's name when the list is reordered.
    SysContact: Who looks after the device.
    SysLocation: Where it stands.
    Profiles: *profiles
snmp.Trap:
  properties:
    Destination: The receiver's host name or address.
    User: For version 3, the name of one of the policy's users.
snmp.User:
  properties:
    SecurityLevel: Whether messages are authenticated, and whether they are encrypted too.

storage.StoragePolicy:
  summary: A storage policy lays out a server's local disks. RAID groups on the main controller are added by `intersight_storage_drive_group`.
  properties:
    DriveGroup: Filled in as drive groups are added. Leave it unset.
    GlobalHotSpares: Slots whose disks stand in for a failed one in any group, such as `7,8`.
    M2VirtualDrive: Mirrors the two M.2 disks, usually to boot from.
    UnusedDisksState: What becomes of the disks that the policy does not use.
    UseJbodForVdCreation: Allow disks that are in JBOD mode to be taken into groups.
    Profiles: *profiles
storage.DriveGroup:
  summary: A drive group is a RAID set in a storage policy, with the virtual drives that are cut from it.
  properties:
    AutomaticDriveGroup: Picks disks by number, kind and size.
    ManualDriveGroup: Picks disks by slot, with one block for each span.
    StoragePolicy: The policy that the group is part of.
    VirtualDrives: One block for each drive that the operating system sees.
storage.VirtualDriveConfiguration:
  properties:
    ExpandToAvailable: Take all the space that is left.
    Size: In MiB, unless it expands.

syslog.Policy:
  summary: A syslog policy sets what a device logs, and the servers that it sends logs to.
  properties:
    LocalClients: What is kept on the device.
    RemoteClients: One block for each syslog server.
    Profiles: *profiles

vmedia.Policy:
  summary: A virtual media policy mounts images from a file server as a server's drives.
  properties:
    Enabled: Whether images can be mounted at all.
    Mappings: One block for each image.
    Profiles: *profiles
vmedia.Mapping:
  properties:
    DeviceType: "`cdd` for an ISO image, `hdd` for a disk image."
    FileLocation: The image's full location.
    VolumeName: A label, unique in the policy.

# Pools

pool.AbstractPool:
  properties:
    AssignmentOrder: Whether the lowest free identity is handed out first.
    Assigned: How many identities are in use.
    Size: How many identities the blocks hold in all.
pool.AbstractBlockType:
  properties:
    Size: How many identities the block holds. Give this or `to`.

fcpool.Pool:
  summary: A pool of Fibre Channel names, either for nodes (WWNN) or for ports (WWPN).
  properties:
    IdBlocks: The ranges of names, which usually begin `20:00:00:25:B5`.
    PoolPurpose: "`WWNN` or `WWPN`."
ippool.Pool:
  summary: A pool of IP addresses, for management controllers and iSCSI initiators.
  properties:
    EnableBlockLevelSubnetConfig: Give each block its own subnet settings, in place of the pool's.
    IpV4Blocks: The ranges of IPv4 addresses.
    IpV4Config: The netmask, gateway and DNS servers that go with them.
    IpV6Blocks: The ranges of IPv6 addresses.
    IpV6Config: The prefix length, gateway and DNS servers that go with them.
iqnpool.Pool:
  summary: A pool of names for iSCSI initiators. Each is made of the prefix, a block's suffix and a number.
  properties:
    IqnSuffixBlocks: The suffixes, each with its range of numbers.
    Prefix: The start of every name, such as `iqn.2026-01.com.example`.
macpool.Pool:
  summary: A pool of MAC addresses for vNICs.
  properties:
    MacBlocks: The ranges of addresses, which usually begin `00:25:B5`.
uuidpool.Pool:
  summary: A pool of UUIDs for server profiles, so that a server's identity moves with its profile.
  properties:
    Prefix: The first three groups of every UUID.
    UuidSuffixBlocks: The ranges of the last two groups.

# vNICs and vHBAs

vnic.LanConnectivityPolicy:
  summary: A LAN connectivity policy holds a server's vNICs. Each is added by an `intersight_vnic_eth_if`.
  properties:
    EthIfs: Filled in as vNICs are added. Leave it unset.
    IqnAllocationType: Where the server's iSCSI initiator name comes from, if it has one.
    PlacementMode: "`auto` lets Intersight spread the vNICs over the adapters; `custom` follows each vNIC's `placement`."
    TargetPlatform: *platform
    Profiles: *profiles
vnic.BaseEthIf:
  properties:
    Cdn: The name under which the operating system shows the interface.
    EthAdapterPolicy: Its queues, interrupts and offloads.
    EthNetworkPolicy: Its VLANs, on a standalone server.
    EthQosPolicy: Its MTU and priority.
    FabricEthNetworkControlPolicy: Its CDP, LLDP and MAC rules, behind fabric interconnects.
    FabricEthNetworkGroupPolicy: Its VLANs, behind fabric interconnects.
    FailoverEnabled: Move traffic to the other fabric if its own fails.
    MacPool: Where its MAC address comes from.
vnic.EthIf:
  summary: A vNIC is one Ethernet interface in a LAN connectivity policy.
  properties:
    LanConnectivityPolicy: The policy that it is part of.
    MacAddressType: Whether the address comes from `mac_pool` or `static_mac_address`.
    Name: Unique in its policy.
    Order: Its place in the adapter's PCI order, which vNICs and vHBAs share.
    OverriddenList: The settings that it keeps in spite of its template.
    Placement: Its adapter, and its fabric or uplink port.
    Profile: Set by Intersight on the copies that it makes for each profile. Leave it unset.
    SrcTemplate: A template to take its settings from; see [Templates](../guides/templates.md).
vnic.PlacementSettings:
  properties:
    Id: The adapter's slot, such as `MLOM` or `1`.
    SwitchId: The fabric, behind fabric interconnects.
    Uplink: The adapter's port, on a standalone server.
vnic.VnicTemplate:
  summary: A vNIC template holds the settings that many vNICs share. A vNIC follows it through `src_template`.
  properties:
    EnableOverride: Let each vNIC keep some settings of its own.
    SwitchId: The fabric that its vNICs are on.
vnic.EthAdapterPolicy:
  summary: An Ethernet adapter policy tunes a vNIC's queues, interrupts and offloads for an operating system.
  properties:
    CompletionQueueSettings: Usually as many queues as for receiving and transmitting together.
    InterruptSettings: The number and kind of interrupts, and how long they are held back.
    RssSettings: Spread received traffic over the queues.
    RxQueueSettings: The number and length of receive queues.
    TxQueueSettings: The number and length of transmit queues.
vnic.EthQosPolicy:
  summary: An Ethernet QoS policy sets a vNIC's MTU, priority and rate.
  properties:
    Cos: The class of service that its frames are marked with, on a standalone server.
    Mtu: The largest payload, in bytes.
    Priority: Its class in the domain's system QoS policy, behind fabric interconnects.
    RateLimit: In Mbit/s; 0 is no limit.
    TrustHostCos: Keep the marks that the operating system sets.
vnic.EthNetworkPolicy:
  summary: >-
    An Ethernet network policy sets the VLANs of a vNIC on a standalone server. Behind fabric interconnects, use
    `intersight_fabric_eth_network_group_policy`.
  properties:
    VlanSettings: Access or trunk mode, and the VLANs.
vnic.SanConnectivityPolicy:
  summary: A SAN connectivity policy holds a server's Fibre Channel node name and its vHBAs. Each is added by an `intersight_vnic_fc_if`.
  properties:
    FcIfs: Filled in as vHBAs are added. Leave it unset.
    PlacementMode: "`auto` lets Intersight spread the vHBAs over the adapters; `custom` follows each vHBA's `placement`."
    TargetPlatform: *platform
    WwnnAddressType: Whether the node name comes from `wwnn_pool` or `static_wwnn_address`.
    WwnnPool: A pool whose purpose is `WWNN`.
    Profiles: *profiles
vnic.BaseFcIf:
  properties:
    FcAdapterPolicy: Its queues, timeouts and error recovery.
    FcNetworkPolicy: Its VSAN.
    FcQosPolicy: Its frame size and rate.
    Type: Whether it speaks SCSI or NVMe, and as initiator or target.
    WwpnPool: A pool whose purpose is `WWPN`.
vnic.FcIf:
  summary: A vHBA is one Fibre Channel interface in a SAN connectivity policy.
  properties:
    Name: Unique in its policy. A SAN boot device refers to it by this name.
    Order: Its place in the adapter's PCI order, which vNICs and vHBAs share.
    Placement: Its adapter, and its fabric or uplink port.
    SanConnectivityPolicy: The policy that it is part of.
    SrcTemplate: A template to take its settings from; see [Templates](../guides/templates.md).
    WwpnAddressType: Whether the port name comes from `wwpn_pool` or `static_wwpn_address`.

# Fabric interconnects

fabric.EthNetworkPolicy:
  summary: A VLAN policy holds the VLANs of a fabric interconnect. Each is added by an `intersight_fabric_vlan`.
  properties:
    Profiles: *profiles
fabric.Vlan:
  summary: One VLAN in a VLAN policy.
  notes: VLAN 1 is created with the policy and goes with it. Declaring it takes it over, and destroying it only removes it from state.
  properties:
    AutoAllowOnUplinks: Carry it on every uplink. Turn this off for disjoint layer 2 networks.
    EthNetworkPolicy: The VLAN policy that it is part of.
    IsNative: Send it untagged on uplinks.
    MulticastPolicy: Its IGMP settings.
    PrimaryVlanId: For an isolated or community VLAN, the primary that it belongs to.
    SharingType: Its part in a private VLAN.
    VlanId: Its number, unique in the policy.
fabric.EthNetworkGroupPolicy:
  summary: An Ethernet network group policy picks the VLANs that a vNIC or an uplink carries.
  properties:
    VlanSettings: The allowed VLANs, and the untagged one.
fabric.VlanSettings:
  properties:
    AllowedVlans: Numbers and ranges, such as `10,20-29`. Another spelling of the same VLANs is no change.
    NativeVlan: The untagged VLAN, which Intersight adds to the allowed ones.
fabric.EthNetworkControlPolicy:
  summary: An Ethernet network control policy sets a vNIC's discovery protocols and what it does when uplinks fail.
  properties:
    CdpEnabled: Announce the fabric interconnect to the host by CDP.
    ForgeMac: Whether the host may send from addresses other than the vNIC's, as virtual machines do.
    LldpSettings: Whether LLDP is sent and received.
    MacRegistrationMode: The VLANs in which the vNIC's address is entered in advance.
    UplinkFailAction: With no uplink left, whether the vNIC goes down so that the host fails over.
fabric.FcNetworkPolicy:
  summary: A VSAN policy holds the VSANs of a fabric interconnect. Each is added by an `intersight_fabric_vsan`.
  properties:
    EnableTrunking: Carry all VSANs on each Fibre Channel uplink.
    Profiles: *profiles
fabric.Vsan:
  summary: One VSAN in a VSAN policy.
  properties:
    FcNetworkPolicy: The VSAN policy that it is part of.
    FcoeVlan: The VLAN that carries it to the servers. No Ethernet VLAN may have this number.
    VsanId: Its number, unique in the policy.
    VsanScope: Whether it is for uplinks, directly attached storage, or both.
fabric.PortPolicy:
  summary: >-
    A port policy says what each port of a fabric interconnect is for. Modes and roles are resources of their own, such as
    `intersight_fabric_port_mode`, `intersight_fabric_server_role` and `intersight_fabric_uplink_pc_role`.
  properties:
    DeviceModel: The model of fabric interconnect, which decides what ports there are.
    Profiles: *profiles
fabric.PortMode:
  summary: Turns a range of ports in a port policy into Fibre Channel ports, or breaks them out. Deploying such a change can reboot the fabric interconnect.
  properties:
    CustomMode: What the ports become.
    PortIdStart: The first port of the range.
    PortIdEnd: The last port of the range.
    PortPolicy: &portPolicy The port policy that it is part of.
    SlotId: &slot The module that has the port; 1 for fixed ports.
fabric.PortRole:
  properties:
    AggregatePortId: For a breakout port, the physical port. `port_id` is then the lane.
    PortId: The port's number.
    PortPolicy: *portPolicy
    SlotId: *slot
fabric.ServerRole:
  summary: Makes a port in a port policy a link to a chassis or a rack server.
  properties:
    Fec: Forward error correction, which both ends must agree on.
    PreferredDeviceId: The number to give the chassis or server that is found on the port.
fabric.UplinkRole:
  summary: Makes a port in a port policy an Ethernet uplink.
  properties:
    AdminSpeed: The port's speed.
    EthNetworkGroupPolicy: &uplinkVlans The VLANs that it carries, for disjoint layer 2 networks.
fabric.UplinkPcRole:
  summary: Bundles ports in a port policy into an Ethernet uplink port channel.
  properties:
    AdminSpeed: The speed of each member.
    EthNetworkGroupPolicy: *uplinkVlans
    LinkAggregationPolicy: Its LACP settings.
    PcId: The port channel's number.
    PortPolicy: *portPolicy
    Ports: One block for each member.
fabric.FcUplinkRole:
  summary: Makes a port in a port policy a Fibre Channel uplink. An `intersight_fabric_port_mode` must first make it a Fibre Channel port.
  properties:
    AdminSpeed: The port's speed.
    VsanId: The VSAN that it carries.

# Profiles and templates

policy.AbstractProfile:
  properties:
    Name: Identifies it within its organization.
    Description: Free text.
  added:
    triggers: Any values. Changing one makes a configured `Deploy` run again.
    wait_for_completion: Unless `false`, the apply waits for validation and for the action to end. A failure is then an error.
policy.AbstractConfigProfile:
  properties:
    PolicyBucket: The attached policies, one block each and one of a class.
policy.ScheduledAction:
  properties:
    Action: "`Deploy` or `Activate`."
    ProceedOnReboot: With `Activate`, allows the reboot that it needs.

server.BaseProfile:
  properties:
    TargetPlatform: *platform
    UuidAddressType: Where the server's UUID comes from. `NONE` keeps the hardware's.
    UuidPool: The pool, if `uuid_address_type` is `POOL`.
server.Profile:
  summary: A server profile is the whole configuration of one server. Assigning it picks the hardware, and deploying it applies the policies.
  notes: &profileNotes Destroying an assigned profile unassigns it first. [Templates and deployment](../guides/templates.md) has the whole life cycle.
  properties:
    Action: &action "`Deploy` or `Unassign`. It is planned only when it has something to do, so it can stay in the configuration."
    AssignedServer: The server that it is meant for, if `server_assignment_mode` is `Static`.
    AssociatedServer: The server that it is deployed on.
    ConfigContext: &status Where validation and deployment stand. Leave it unset.
    ReservationReferences: Identities that were reserved for it in pools.
    ScheduledActions: Steps that go with `action`, in order. `Activate` reboots the server so that a deployment takes effect.
    ServerAssignmentMode: Whether the server is named, taken from `server_pool`, or not chosen yet.
    ServerPreAssignBySerial: The serial number of a server that Intersight has not found yet.
    SrcTemplate: &srcTemplate The template to derive it from and keep it in step with. Removing it detaches the profile.
    TemplateActions: "`Sync` brings it in step with its template."
server.ProfileTemplate:
  summary: A server profile template holds the policies that many servers share. An `intersight_server_profile` follows it through `src_template`.
  notes: Changing the template syncs its profiles and deploys none of them; see [Templates and deployment](../guides/templates.md).
  properties:
    Action: "`Sync` brings its profiles in step. No other action is sent for a template."
    ConfigContext: *status
chassis.Profile:
  summary: A chassis profile applies power, thermal, IMC access and SNMP policies to a blade chassis.
  notes: *profileNotes
  properties:
    Action: *action
    AssignedChassis: The chassis that it is meant for.
    ConfigContext: *status
    SrcTemplate: *srcTemplate
fabric.SwitchClusterProfile:
  summary: A UCS domain profile stands for a pair of fabric interconnects. The policies are on its two `intersight_fabric_switch_profile` resources.
  notes: *profileNotes
  properties:
    Action: *action
    SrcTemplate: *srcTemplate
    SwitchProfiles: Filled in as switch profiles are added. Leave it unset.
fabric.SwitchProfile:
  summary: A switch profile is one fabric interconnect's half of a UCS domain profile, with its port, VLAN, VSAN and other policies.
  notes: If the domain profile already has one of that name, creating this resource takes it over. Destroying an assigned profile unassigns it first.
  properties:
    Action: *action
    AssignedSwitch: The fabric interconnect that it is meant for.
    ConfigContext: *status
    Name: Unique in its domain profile.
    SrcTemplate: *srcTemplate
    SwitchClusterProfile: The domain profile that it is part of.
    SwitchId: The fabric that it configures.

# Jobs

bulk.MoCloner:
  summary: A cloner makes new objects from an existing one, most often profiles from a template.
  notes: >-
    What it makes is not managed by Terraform, and stays when the cloner is destroyed. For a profile that Terraform manages,
    set `src_template` on an `intersight_server_profile` instead.
  properties:
    Responses: The outcome for each target. A failed one is an error.
    Sources: The object to copy, by `object_type` and `moid`.
    Targets: One block for each new object, with its class in `object_type`, and its `Name` and other properties in `additional_properties`.
bulk.MoMerger:
  summary: A merger copies the properties of one object onto others, most often from a template to profiles.
  notes: Profiles that have `src_template` are synced by the provider and need no merger.
  properties:
    MergeAction: "`Replace` also clears on the targets what the source lacks; `Merge` leaves that alone."
    Responses: The outcome for each target. A failed one is an error.
    Sources: The object to copy from, by `object_type` and `moid`.
    Targets: One block for each object to change.
bulk.Request:
  summary: A bulk request sends several creates, updates or deletes in one call.
  notes: Any part that fails is an error, and the parts that succeeded are not undone. Destroying the resource undoes nothing either.
  properties:
    ActionOnError: Whether the parts after a failed one are still sent.
    Requests: One block for each part, in order.
    Results: The outcome of each part. Leave it unset.
bulk.SubRequest:
  properties:
    Uri: The collection without `/api`, such as `/v1/ntp/Policies`.
bulk.RestSubRequest:
  properties:
    Body: The properties to write.
    TargetMoid: The object to update or delete.
os.Install:
  summary: Installs an operating system on a server, overwriting the target disk.
  notes: An image or configuration file that is published again under the same name does not install again.
  properties:
    Answers: The host name, network settings and root password, or a whole answer file.
    ConfigurationFile: The answer file template that `answers` fills in.
    Image: The operating system's installer.
    InstallTarget: The disk or LUN to install on.
    OsduImage: The Server Configuration Utility image that drives the installation.
    OverrideSecureBoot: Turn secure boot off while installing.
    Server: The server to install on.
os.Answers:
  properties:
    IpConfiguration: The address, if `ip_config_type` is `static`.
    IsRootPasswordCrypted: Whether `root_password` is already a hash.
    Source: "`Template` fills in `configuration_file`, `File` uses `answer_file`, and `Embedded` relies on the image."

# Repository files and devices

softwarerepository.File:
  notes: >-
    A repository file has no `organization` argument. It belongs to the organization of its `catalog`: each organization has one
    named `user-catalog`, which `intersight_softwarerepository_catalog` finds. With no `catalog`, it goes to the default organization.
  properties:
    Source: Where the file is served from.
softwarerepository.Catalog:
  summary: A catalog holds repository files. The one named `user-catalog` in each organization is how a file comes to belong to it.
softwarerepository.OperatingSystemFile:
  summary: A link to an operating system's installer on your own file server, for `intersight_os_install`.
  properties:
    Catalog: The `user-catalog` of the organization that it is for.
    Vendor: The maker, as Intersight spells it, such as `VMware`.
    Version: The release, as Intersight spells it, such as `ESXi 8.0 U3`.

asset.DeviceClaim:
  summary: Claims a device for an Intersight SaaS account, with the two codes that its device connector shows.
  notes: On an appliance, use `intersight_appliance_device_claim` instead.
  properties:
    SecurityToken: The claim code, which is valid for a few minutes.
    SerialNumber: The device ID.
appliance.DeviceClaim:
  summary: Claims a device for an Intersight appliance, which logs in to the device to do so.
  notes: Only appliances offer this. On SaaS, use `intersight_asset_device_claim` instead.
  properties:
    Hostname: The device's host name or address, as the appliance reaches it.
    Password: That administrator's password.
    PlatformType: The kind of device.
    Username: An administrator on the device.
