<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Fields</name>
    <message>
        <source>Allowed requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocation pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALPN protocols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keystone URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client authentication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients&apos; CA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients&apos; revocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStack cloud provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Config drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cookie name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create before destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revocation list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DHCP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IP version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an existing one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>External network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed IP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed IPs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flavor ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating IP association</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HSTS subdomains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HSTS seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HSTS preload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICMP code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICMP type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore changes to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install script URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPv6 address mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPv6 advertisements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep on destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keepers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for kubeadm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAC address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File on node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max retries down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most per host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least disk in GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least memory in MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite another&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistence granularity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistence timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port security</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registry mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security group rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size in GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNI certificates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stateful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout client data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout member connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout member data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout TCP inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS ciphers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS to members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTL in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS policy ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>The address with this number in the range; negative numbers count from its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subnet with this number among those whose prefix is so many bits longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an address or a range lies within the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The netmask of an IPv4 range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consecutive subnets, each with a prefix that is so many bits longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text&apos;s UTF-8 bytes in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as compact JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The UTF-8 text that the Base64 holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The UTF-8 text that base64gzip packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text compressed with gzip, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map for each row, with the first row as the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file&apos;s bytes in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the JSON describes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text behind a part of a query string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text as a part of a query string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path made absolute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last part of a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path without its last part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether there is such a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files below a folder that match a pattern with `*`, `**`, `?`, `[a-z]` or `{a,b}`, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path with a leading ~ as the home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MD5 hash of the text, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MD5 hash of a file, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-1 hash of the text, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-1 hash of a file, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A UUID that stays the same for this place in this stack. It is no secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The UUID of a name in dns, url, oid, x500 or the namespace with this UUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of all the lists, in one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list holds the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One item; the index wraps around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of nested lists, in one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of items, entries or characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers from the start up to, but not including, the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every item is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether any item is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list cut into lists of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first list that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items as text, without those that are null or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first item that equals the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as a list, as older configurations write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values whose key, at the same position, is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only item, or null for an empty list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items in reverse order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items from the start up to, but not including, the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items as text, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of a map, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map&apos;s entry, or the default if it has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries of all the maps; later ones win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of a map, in the order of its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map from keys and values in turn, as older configurations write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each text in a map of lists, the keys whose list holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map from a list of keys and a list of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number rounded up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number rounded down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole number that the text spells in a base from 2 to 62.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number to a power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total of the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text with each match replaced; a search within slashes is a regular expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the text between separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first match; with groups, a list or a map of what they caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of all the matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without its repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list sorted and without its repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that all the lists hold, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to pick one item from each list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that the other list lacks, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that any of the lists holds, sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file rendered as a template that sees the map&apos;s entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text rendered as a template that sees the map&apos;s entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern with each verb, such as %s or %d, filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern filled in once for each item of the lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items as one text, with the separator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without line ends at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text ends so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text with each line but the first indented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text starts so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text holds the part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters in reverse order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some characters; a negative offset counts from the end, and a length of -1 takes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text with each word capitalised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without these characters at its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without the prefix, if it has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without the suffix, if it has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without blank space at its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the expression gives a value without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that is neither null nor empty text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, no longer masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, masked wherever it is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list, all as text if it mixes text with numbers or bools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map, all as text if it mixes text with numbers or bools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of the first expression that has no error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the YAML describes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as YAML.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>The resources of another file, with inputs and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values for the variables in its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OpenSSL&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as TLSv1.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as h2, the preferred first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Octavia told it at the last apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default GET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default 1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a pool&apos;s members, and takes out those that fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default /.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 200, &quot;200,202&quot; or 200-204.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds between checks; by default 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds that a check may take; by default 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good checks that bring a member in; by default 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad checks that take a member out; by default 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the Host header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the balancer reaches it; by default from its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server or address that a pool sends traffic to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server, at its first fixed address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that it serves on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share; by default 1. With 0 it gets nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used only when all others are down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is checked, if elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that is checked, if another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members among which a listener spreads its traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listener whose default pool it becomes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a listener, for a pool that several share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the members speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default ROUND_ROBIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a client with one member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it speaks TLS to the members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of the certificate that it shows to members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of that authority&apos;s revocation list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether clients must show a certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port on which a load balancer takes traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load balancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTPS is passed through; TERMINATED_HTTPS ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that clients use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool that it shares with other listeners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may connect; by default anyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default -1, for the provider&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as X-Forwarded-For: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds that a client may be idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds that a member may be idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds to reach a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds to wait for more packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of its certificate in the key manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URLs of further certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds for Strict-Transport-Security.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Strict-Transport-Security.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One address that spreads traffic over servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its address comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a subnet: the cloud picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a subnet: a port that holds its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the cloud picks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses on other subnets of the same network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the group that Octavia keeps. From 2025.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as amphora or ovn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ID of one of Octavia&apos;s flavors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of Octavia&apos;s zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s QoS extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fixed address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that a floating address can lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the server&apos;s image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of all else: a volume that outlives the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size makes a root volume from the image, which grows in place and goes with the server; another image then replaces both. A volume&apos;s key boots from that volume, which stays. Expressions can read its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size of server. It can only be looked up, with &quot;existing&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the cloud&apos;s operator chose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many processors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, in MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root disk, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second disk, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the stack&apos;s name, the key and the index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags that others add are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys that others add are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False switches it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A public key for new servers. It belongs to the user, not to the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OpenSSH&apos;s format. Without it a key is generated and used for SSH. Running servers keep the key that they were built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the cloud computes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a generated key, in OpenSSH&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps its servers together or apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The soft ones give way when they cannot be met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only with anti-affinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a program log in to this project as you. Keystone lets none make another unless it is unrestricted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default all that you have in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2030-01-31, in UTC. By default never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only requests that it may make. By default any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it may make further credentials and trusts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive. Only the state has it, encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A domain that the cloud&apos;s name servers answer for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domain, such as example.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of whoever looks after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds for which its records may be cached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default PRIMARY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The servers that a secondary zone is copied from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints for choosing its name servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records of one name and type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as www, www.example.org, or &quot;@&quot; for the zone itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its records are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their data. Quotes and final dots are added where needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds for which they may be cached; by default the zone&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server or host to install it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Docker daemon, installed over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default Docker chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script that installs Docker, in place of the distribution&apos;s package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web addresses of mirrors for images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For containers. By default that of the host&apos;s network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listens here, usually 2376, for clients with its certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More names and addresses for the daemon&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells several swarms apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the stack&apos;s swarm as a manager or a worker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For DOCKER_HOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the daemon tells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With tls_port, in PEM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who logs in, such as debian or ubuntu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default 22.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A private key&apos;s path. By default the generated key, the agent, then the usual files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the login, and for sudo if it asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The public key that it must show; one a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bastion through which it is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to log in. A change touches nothing by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A machine that exists already, in any cloud or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address, a name, or a Host of ~/.ssh/config. Another one means another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its address, as written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as os_distro. Those that others add are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk image, uploaded from this machine. A server or volume names it by its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path. Other content replaces the image; another path does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default what the file&apos;s header says, or else raw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest disk that it boots from, in GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least memory that it boots with, in MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shared image is seen only by the projects that it is shared with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MD5 of its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ID of the project that it belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Glance tells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pods&apos; addresses. Another range means a new cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of a manifest, in place of Flannel&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest&apos;s path on the control plane, or its web address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default Flannel on 10.244.0.0/16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keystone, as the nodes reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best given by a sensitive variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud&apos;s private authority, in PEM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More of cloud.conf, by section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller&apos;s manifest, in place of upstream&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs OpenStack&apos;s cloud controller. To add or remove it means a new cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers and hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each of these nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each as key=value:NoSchedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster built with kubeadm and containerd, over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One or three machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that is taken out is drained first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 1.34 or 1.34.2. It can rise by one minor version at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default upstream; system is the node&apos;s own repositories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the control plane&apos;s images come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A load balancer or name for the kubeconfig. By default a floating address of the control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings, under kinds such as ClusterConfiguration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API server, as this machine reaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An administrator&apos;s, for use from this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers, groups of servers, or addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that members serve on; by default the listener&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How members are checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of its pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each may also have `members`, `member_port`, `monitor` and `pool`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default password, the only one that is sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In characters. By default 24 for a password, and 8 for a string or hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds punctuation. A password has letters and digits, a string small letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a password or string is drawn from, in place of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest integer. By default 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any values. When they change, a new value is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that is drawn once and kept in the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file on the computer that applies the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing folders are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text, written as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In octal. By default 0644, or 0600 if the content is sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows it to replace a file that this stack did not write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A private layer-2 network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest packet, in bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether new ports filter their traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s DNS integration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones for its DHCP agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of addresses on a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network that it is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range, such as 10.0.0.0/24 or fd00:1::/64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router&apos;s address, or &quot;none&quot;. By default the first address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name servers, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether servers get their addresses by DHCP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the range that the cloud hands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes that DHCP gives to servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How servers get IPv6 addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the router advertises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 or 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further addresses or ranges that it may send from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network interface that outlives the server it is given to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its addresses. By default the cloud picks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the project&apos;s default group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False turns off security groups and anti-spoofing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first address, IPv4 before IPv6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first IPv4 address, or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first IPv6 address, or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its hardware address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In octal, such as 0644.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for the host&apos;s shell. The first that fails stops them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file here, to run on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a folder here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s text, in place of &quot;from&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a file or a folder to the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a file from the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TCP port that the host listens on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Unix socket&apos;s path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web address that answers the host without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until one condition holds on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboots the host, and goes on when it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands for this machine, in the stack&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs it as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables. Their values stay text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each try, such as 90s. By default 30m, and 10m for waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more tries a failure gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default a failure stops this host&apos;s steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps what it prints in &quot;results&quot;, under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides what it prints, and makes what it captures a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any values. When they change, the steps run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps that run once on each host, over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers and hosts. They run in parallel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order. In them, &quot;self&quot; is the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps for when a host, or this resource, goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was captured, by the host&apos;s address and then by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static route. Those that others add to the router are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address on one of the router&apos;s subnets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins subnets to each other and to an external network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subnets that it routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones for its agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its address on the external network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a router on a subnet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router takes its gateway address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a subnet. Removing the interface deletes the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A public address that can move between servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The external network that it comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server whose first port it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool&apos;s subnet to take it from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The public address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads a floating address to a server or port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which address it leads to, where there are several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tcp, udp, icmp, or a name or number. By default any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>22, or 8000-8100. By default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default ingress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range that ingress may come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range that egress may go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows from a range; IPv4 for a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group that it is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets some traffic through. Equal rules share one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A firewall for ports. It keeps the cloud&apos;s default egress rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it lets through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can change only while the group is unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virtual machine. A replacement keeps its addresses and data volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required, unless the boot volume has a system already. A change rebuilds the server, which wipes its root disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change resizes the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key that may log in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The networks that it joins, or ports that it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the networks that it joins. By default the project&apos;s default group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it may be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, or a map that becomes cloud-config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives it metadata and user data on a disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it the server starts, and may then be stopped by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map for Nova&apos;s scheduler, with keys such as different_host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first fixed address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Nova tells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each: name, id, port, mac, ipv4 and ipv6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk that outlives servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image to fill it with, so that a server can boot from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot to restore. Taking a source out of the file changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Cinder tells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume&apos;s data at one moment. Cinder deletes no volume that has snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is attached, the snapshot has what a power cut would leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it was taken, in UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a volume to a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wish, such as /dev/vdb, which most hypervisors ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique within a project. Another name is another stack, with objects of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used unless another is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list(T), map(T) and object({name = T}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown to whoever gives its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks it in all output and encrypts it in state. A default is still plain text in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values allowed. By default any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as ${var.size &gt; 0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown if it is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions that a value must meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the stack&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every apply then asks for a deliberate confirmation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as ${web.ip}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks it until it is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name or ID in the cloud, or {filter: value}. That object is read and never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many. Each knows its ${count.index}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[a, b] or a map: one for each ${each.key}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched off, it is as if it were not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources to wait for, beside those that it refers to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the cloud&apos;s own. A change replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses any plan that would delete, replace or rebuild it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy forgets the object and leaves it in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait, such as 90s or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that are set only at creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replacement is made before the old one is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ID of an object to take over, in place of making one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, a number, [a, b], {key: value} or ${...}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stackwright</name>
    <message>
        <source>LEFT OUT: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEFT OUT: %1 (%2). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are no longer variables: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their values are written in. For others, export again with --var or --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many there are rests on a variable that has no value. Give it with --var.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rests on a variable that has no value, or is computed from a secret or from what only an apply can tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a secret that does not come from a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses %1, which was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported by Stackwright from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat finds what exists by name or ID alone, and cannot read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat does not tell the %1 of a %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its keys is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat has no resource like a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template is built in one region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat draws only text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resource of Heat&apos;s has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat&apos;s constraints take no expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider cannot look up a %1 by its %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider does not tell the %1 of a %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider has no resource like a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform deletes it on a destroy, unless it is first removed from the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform changes all members at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses more than this variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written for version 3 of the OpenStack provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secret is written out, so Terraform draws a new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute %1 of &quot;%2&quot; has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module has no ID, and the template of &quot;%1&quot; has no output OS::stack_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource&apos;s name is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template has no resource &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses &quot;%1&quot;, which is not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ID of its own here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attributes of &quot;%1&quot; cannot be read as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing scales the group: its size is &quot;count&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Heat&apos;s own agents read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its property &quot;%1&quot; has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nested template has no such parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This property of %1 has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;str_replace&quot; needs a template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What &quot;str_replace&quot; is to replace is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the digests md5, sha1, sha256 and sha512 have a counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of &quot;make_url&quot; are computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This template is in CloudFormation&apos;s format, not in HOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no &quot;heat_template_version&quot;, so it is not a Heat template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only HOT can be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the template itself, and give an environment file with --environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOT has no version &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one from 2013-05-23 to 2021-04-16, or its release&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOT has no such section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack file has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at a URL, and an import fetches nothing. Download it, and name the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template %1 holds itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates are nested more than %1 deep here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its template cannot be read. %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat deletes the cloud&apos;s default egress rules from a group that has its own. Here they stay, so all traffic may still leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys are computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its items must be among %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must match %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be %1 more than a multiple of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a constraint of parameters.%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOT has no such constraint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no type that HOT knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template has no such parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network of the servers for which the template names none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type is missing or computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits for a signal to Heat, so what depended on it starts sooner. A provision with &quot;wait_for&quot; can wait over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs Heat to keep running beside the stack. Set a group&apos;s &quot;count&quot; instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type %1 is not Heat&apos;s own. Give the file that registers it with --environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its router is not in this template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a configuration of this template with &quot;group: script&quot; can be run over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built in another region or cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group of %1 has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Heat to signal to. Its curl_cli became the command &quot;true&quot;, and its address and token empty text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept, but the cfn tools that it calls have no Heat to talk to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template leaves the network of &quot;%1&quot; to Nova</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one in the variable &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boot volume of &quot;%1&quot; is deleted with it, where Heat would leave it behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep it, make it a volume of its own with &quot;keep: true&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its disks has no size, so it cannot be a volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which disks it makes, or boots from, is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its class of characters is computed, or not one of Heat&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs or actions are computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps cannot run on an update alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack is never suspended or resumed, so those actions never run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; also names SUSPEND or RESUME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; now runs over SSH, not by Heat&apos;s agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its server needs an address that you can reach, a rule for port 22, and perhaps &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each character is drawn from all that are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its expression would be too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text would be too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The templates come to more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function on line %1 has the wrong number of arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter&apos;s name is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template has no parameter &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template has no condition &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;if&quot; takes a condition and one or two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;repeat&quot; needs &quot;for_each&quot; and &quot;template&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its YAQL has &quot;%1&quot;, which has no counterpart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its YAQL is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its YAQL is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This builds a new cluster with kubeadm. It does not take over one that RKE runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest that can be built is 1.%1. Give one in the variable &quot;kubernetes_version&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 1.34</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>etcd runs on the control plane, so no node is for it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node needs an address and a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has %1 here, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the role worker of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane runs pods only in a cluster that has no workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply these manifests with kubectl once the cluster is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are RKE&apos;s images. Set &quot;image_repository&quot; for a mirror of kubeadm&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;cloud_provider&quot;, which takes an application credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node&apos;s name is its host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node&apos;s address in the cluster is found on the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is never copied. Save it to a file, and name that in the host&apos;s &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no list of &quot;nodes&quot;, so it is not RKE&apos;s cluster.yml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file that you give to &quot;rke up&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret was not copied: the variable &quot;%1&quot; stands for it, and has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with STACKWRIGHT_VAR_%1, or in a file for --var-file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value in the source is a secret, and was not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for a secret of the source, which was not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must be a YAML or JSON map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be written as a block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dynamic block needs &quot;for_each&quot; and one &quot;content&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such setting here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack has one login. For another region, set the module&apos;s &quot;region&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to %1, which is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack has one login. Put what belongs to another into a stack of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file with the private key that Terraform logged in with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 logs in with a key&apos;s text, which an apply now writes to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have the key as a file, name that in &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps run over SSH, not WinRM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its connection has no host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For steps that run here. Nothing logs in to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file must hold one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it with &quot;terraform validate&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks are nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block that starts in line %1 is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;{&quot; here, or &quot;=&quot; straight after a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a name here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it; &quot;terraform validate&quot; may say more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the configuration up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1, from Terraform&apos;s state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of %1, from Terraform&apos;s state, by index or key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the value that it has, and is not drawn again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a secret, so it was not copied. Give it in the variable of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a local now. For a new value, put a resource in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws eight letters and digits here, not words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;length&quot; for more or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes a key pair of the cloud: Ed25519, in OpenSSH&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That suits SSH. For a certificate, make the key elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of Kubernetes, such as 1.34.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed nodes need a single cluster, and their key as a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds a new cluster with kubeadm. It does not take over a running one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads. etcd runs on the control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration is past the limit of %1 MiB or %L2 blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; must be a block with %n label(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is declared twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this one, or the one at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that its source names has no Terraform files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source is no folder here, and an import fetches nothing. Copy the module into a folder, and name that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module holds itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules are nested more than %1 deep here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder has no .tf, .tf.json or .tofu file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder in which you run &quot;terraform apply&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind for this type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to another provider than OpenStack&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the rule cannot be said here, and without that it would let more in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name or ID of what %1 found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of scripts is computed. Write a step for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its interpreter is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step for the provisioner &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It logs in elsewhere than the one before it. Give it a provision of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova chose its network. Here it has none until you name one in &quot;networks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given ports, so its own security groups are not carried over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova does not put them on such ports either. Check the ports&apos; &quot;security_groups&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the boot volume goes with its server. To keep it, make it a volume of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This disk is left out: it is a local one, or its sort is computed or made anew. Add a volume for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its public key cannot be said here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image is uploaded from a file. Download it, and give its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of the file for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port cannot be looked up by its device. Read the server&apos;s &quot;networks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a server&apos;s first port can be looked up. Read the server&apos;s &quot;networks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file that &quot;terraform state pull&quot; prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file only says where the state is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no Terraform state of version 3 or 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the state, but the file has nothing for it. It stays in the cloud as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform would have replaced %1, whose making failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken as it is. Use --replace for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Terraform built. Once that is applied, this and each &quot;adopt&quot; can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IDs of what Terraform built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has more than %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists these objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run no &quot;terraform apply&quot; or &quot;destroy&quot; with it from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now the generated key of its pair: Ed25519, in OpenSSH&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack keeps its state beside its file, not in this backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take over what is built, pass the result of &quot;terraform state pull&quot; to --state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the resource &quot;adopt&quot; with this ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such block here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack file holds no login, so these are not copied: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put them into clouds.yaml, and name that cloud with --cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has lost its empty default, with which nothing could be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of %1, which was not there at the import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1 here, so its path is a required variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path in &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to %1, which is not declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for %1, which is left out. Give the attributes that this file reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a secret of Terraform&apos;s state, which is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2, from Terraform&apos;s state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing here for the attribute &quot;%1&quot; of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variable &quot;%1&quot; is declared, so its value is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform does not use it either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its default was %1, which is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a null for &quot;%1&quot; stays null, and does not become its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the input out to get the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No valid stack file can be made of this source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. What stands in the way: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an item of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses something that the file does not have. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no place for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what stands there in the YAML pane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted text cannot be read. Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted text is not a set of resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy whole entries, such as &quot;net: {kind: network}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list no longer has that item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been renamed or deleted. Select it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;_&quot; and &quot;-&quot;. Start with a letter, and not with &quot;x-&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;for&quot; in %1 already uses the name &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name, or rename the loop&apos;s variable first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning in expressions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would also change the places that use the anchor &quot;&amp;%1&quot; on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change in the YAML pane, or move what is shared under an &quot;x-&quot; key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be changed without disturbing other text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change in the YAML pane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a &quot;%1&quot; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the key, or give a fallback with lookup() or try().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name may hold &quot;-&quot;. To subtract, put spaces around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no attribute %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no attribute or key %1 here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list has no attribute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one item first with [0], or all of them with [*].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index is outside the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 is outside a list of length %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first item has the index 0. element() wraps around, and try() gives a fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot pick an attribute or item from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unset or disabled. Test it with != null, or use try().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only lists, maps and resources have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first argument is not an address range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 10.0.0.0/24 or fd00::/64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range has no host with this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller number or a wider range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range has no such subnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new bits must fit in the address, and the number must fit in the new bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IPv6 range has no netmask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its prefix length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second argument is not an address or range of the same family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare IPv4 with IPv4, and IPv6 with IPv6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new bits do not fit in the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least 1, and no more than the prefix leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range has no room for subnet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a wider range, or put the larger subnets first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One result is %1 where the other is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both results the same type, or make one of them null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a value of the expected type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a value, or a fallback with coalesce().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as .id or .name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one element, or make text of it with join() or jsonencode().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but the value is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number, but this one has a fraction or is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number of at most 15 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression ends where %1 should follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete it, and close each bracket and quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1 in the expression, but found &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within an expression, text takes double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the expression. To keep ${ or %{ as text, write $${ or %%{.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not valid JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its quotes, commas and brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not valid Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the standard alphabet, with padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decoded bytes are not UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep binary data in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes are not valid gzip data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give what base64gzip() makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A percent sign is not followed by two hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a percent sign itself as %25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the CSV has a stray quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the whole field in quotes, and double those within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CSV has no header of unique names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name each column once in the first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the CSV is not as long as its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each row one field for each column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here is named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the spelling. Variables start with var., locals with local., and text needs quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two items give the key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the keys unique, or put ... after the value to group them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list or a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files cannot be read here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the text itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the file, whose path is sensitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file pattern is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its brackets and braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another user&apos;s home folder cannot be looked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the path out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack reads more than %1 MiB of files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read fewer or smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack looks through more than %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a smaller folder, or do without ** in the pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one value for each verb, such as %s, %d, %f or %v. Write a percent sign as %%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has a verb that is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format asks for more than %1 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has more verbs than there are values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has fewer verbs than there are values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() has too few arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() has too many arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encodings and hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types, errors and secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uuid() cannot be used here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it in a local, a resource or an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uuidv5() has no such namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give dns, url, oid, x500 or a UUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list, a map or text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>element() cannot pick from an empty list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test its length first, or use try().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of range() does not lead to its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a positive step to count up, and a negative one to count down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range() would give more than the limit of %L1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a chunk is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give 1 or more, or 0 for one chunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every list of coalescelist() is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the arguments with a fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list does not hold the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test it with contains() first, or use try().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values and keys of matchkeys() differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one key for each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of one() has several items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one by its index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slice is not within the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a start from 0 to the end, and an end up to the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are not as many values as keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one value for each key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for loops within loops, and for values that repeat each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s expressions take more than the limit of %L1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s expressions build more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is too large, or is no real number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum() cannot add up an empty list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write sum(concat([0], list)).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parseint() has no such base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a base from 2 to 62.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not a whole number in this base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give digits only, without a prefix such as 0x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number is too large to be exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take fewer digits with substr().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is too large for a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot divide by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the divisor with a conditional first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move parts of it into locals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value would differ in each run, so no plan would ever be empty. Pass the value in as a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression has more than the limit of %L1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it up, or move its data into a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in quotes to keep it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() cannot take a list with &quot;...&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each argument out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key could be a reference, or text with dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a reference in parentheses, and text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its brackets and backslashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression takes too long to match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid a repetition within a repetition, such as (a+)+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression mixes named and unnamed groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name them all, or write (?:...) for those that you do not need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression does not match the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To test for a match, use can() or regexall().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is meant for a shell or another program, write:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a template that renders itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template sees only the map that it is given. Add it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template is given no &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of a sensitive template has an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see it, wrap the first argument in nonsensitive().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heredoc&apos;s marker must end its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the text on the next line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is not closed on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it. Within quotes, write a line end as \n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This heredoc never ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it with a line that holds only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use \n, \r, \t, \&quot;, \uNNNN or \UNNNNNNNN, and \\ for a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no directive &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts an expression, but what follows is not one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This directive has no %{if} or %{for} to belong to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or add the directive that opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This directive is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of spaces is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lists of formatlist() differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give lists of one length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every argument of coalesce() is null or empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value cannot be written as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use jsonencode(); JSON is YAML too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of the text is not valid YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its indentation and quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has more than %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it into several stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack computes more than %1 MiB of values, or takes more than %2 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what every member computes into a local, or split the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking stopped here, after thousands of problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend those above first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is longer than the %1 characters that &quot;%2&quot; takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be sensitive: it shows wherever the object does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another value, or wrap it in nonsensitive().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag is not empty, has no &quot;,&quot; or &quot;/&quot;, and does not start with &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a range of addresses, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.0/24 or fd00::/64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an IP address, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is where Stackwright keeps its mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server or host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of its outputs, such as %1.%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, and %3 is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the type of the variable that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one %2, not a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a member, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a resource&apos;s key, or {existing: NAME}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a server or host of this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a machine that exists already, add a resource of the kind &quot;host&quot; with its address, and name that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 cannot be looked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one that is in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or an ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an item of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map with keys such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name, an ID or a map of filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the filters for a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as ${%1.id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has more than %1 instances of modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer, or split the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; of %2 does not meet its condition, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resource may have at most %1 members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but uuid() has no value before the first apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but depends on %2, which is not built yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute it from variables, or from how many members a group has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;count&quot; is null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number; 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a map, or a list of text, whose keys may be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of &quot;for_each&quot; become addresses, so they cannot be sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;for_each&quot; cannot go through this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sensitive: it shows wherever the object does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 90s, 10m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;depends_on&quot; takes resources of this file, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List their keys, as in &quot;depends_on: [gateway]&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script %1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monitor of the type %1 has no &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or set &quot;type&quot; to HTTP or HTTPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;url_path&quot; must start with &quot;/&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as /health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no address to send traffic to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the server a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume that is named here is used as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only &quot;volume&quot;, and set the rest on that volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boot volume brings its own system, so the image would not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;image&quot;, or give &quot;boot_volume&quot; only a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;image&quot; is required in a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;image&quot;, or a &quot;boot_volume&quot; that names a volume or snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of %1 may be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a key pair&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only letters from A to Z, digits, spaces, &quot;_&quot; and &quot;-&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a private key, which must stay on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the public half, from the file that ends in .pub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an OpenSSH public key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the key&apos;s one line, which starts like &quot;ssh-ed25519 AAAA&quot;, or read it with ${file(&quot;~/.ssh/id_ed25519.pub&quot;)}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a date or time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 2030-01-31 or 2030-01-31T12:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a name in the DNS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;-&quot; and &quot;_&quot;, with dots between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 zone needs &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the servers that it is copied from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the address of whoever looks after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 zone has no &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or change &quot;type&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the zone %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a name within it, such as www, or &quot;@&quot; for the zone itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record set cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CNAME has only one record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a record, or set &quot;enabled: false&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an IPv%2 address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is for IPv4, AAAA for IPv6, and CNAME for another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the name of a storage driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as overlay2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as https://get.docker.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a registry mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a web address with no login or query, such as https://mirror.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a host&apos;s name or address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it alone, such as docker.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This script runs as root, and anyone on its way could change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;tls_names&quot; needs &quot;tls_port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;tls_port: 2376&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is needed by SSH or the swarm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 2376.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a user&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the name alone, such as debian.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;key&quot; takes the path of a key file, not the key itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as ~/.ssh/id_ed25519. A generated key pair is used without &quot;key&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;host_key&quot; is not an OpenSSH public key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the line in the host&apos;s /etc/ssh/ssh_host_ed25519_key.pub, which starts like &quot;ssh-ed25519 AAAA&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it alone. The user and the port go under &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glance has no room for a property &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the image&apos;s field of that name if it has one, or choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boot volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 cannot be a node&apos;s label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each has up to 63 letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;; a key may start like &quot;example.com/&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a taint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write key=value:NoSchedule or key:NoSchedule. The other effects are PreferNoSchedule and NoExecute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in this cluster twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List it once. Without workers, the control plane runs pods too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control plane has one or three machines, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three survive the loss of one. Two survive none, and fail twice as often as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a version of Kubernetes that can be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 1.34 or 1.34.2, from 1.%1 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as api.example.com or 203.0.113.7:443.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a repository of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as registry.example.com:5000/kubernetes, without &quot;https://&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pod network has &quot;manifest&quot; or &quot;manifest_on_node&quot;, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be split among the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes a /24, so write a range such as 10.244.0.0/16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too small for this many nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 overlaps the range of the cluster&apos;s services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one outside %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default pod network cannot use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an IPv4 range, or give a manifest of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write settings under their document&apos;s kind, as in {KubeletConfiguration: {maxPods: 200}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;kubeadm&quot; must be a map, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubeadm has no document of the kind &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a map, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwright sets &quot;%1&quot; itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the cluster&apos;s field &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches would be lost at the next upgrade or change of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &quot;extraArgs&quot; and &quot;extraVolumes&quot; in ClusterConfiguration, or KubeletConfiguration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Keystone&apos;s, as the nodes reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;settings&quot; must hold the sections of cloud.conf, each with plain values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write them as in {LoadBalancer: {floating-network-id: ID}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A listener with &quot;%1&quot; has a pool of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;default_pool&quot; or &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or choose another &quot;type&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An integer needs a &quot;max&quot; that is not below its &quot;min&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a range such as &quot;min: 1, max: 100&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;characters&quot; must list all that may be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one, and leave &quot;special&quot; out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path cannot be sensitive: it shows wherever the file does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a path such as out/inventory.ini.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a mode that lets you read the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one in octal, from 0400 to 0777.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for IPv6 subnets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or give a range such as fd00:1::/64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two IPv6 modes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both the same value, or only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutron takes an IPv6 mode only with DHCP on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;enable_dhcp&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers that choose their own addresses need a /64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the range, or use dhcpv6-stateful.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an address within a range, not the range itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be this subnet&apos;s gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an address in its range, or &quot;none&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a MAC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as fa:16:3e:00:00:01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither an address nor a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5 or 10.244.0.0/16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs port security, which is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or remove &quot;port_security_enabled&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file&apos;s mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one in octal, such as 0644.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as http://localhost:8080/health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;reboot&quot; can only be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do without the reboot, take the step out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a variable&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use letters, digits and &quot;_&quot;, and no digit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable cannot hold a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encode the value, or upload it as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step prints nothing to capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &quot;capture&quot; with &quot;run&quot;, &quot;script&quot; or &quot;local&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;sudo&quot; is for steps on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local command runs as you. Remove &quot;sudo&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A provision needs &quot;steps&quot; or &quot;on_destroy&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one such as &quot;steps: [{run: uptime}]&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next hop is IPv%1, but the destination is IPv%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both in the same version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no network for the address to lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tcp, udp, icmp, any, or an IP protocol&apos;s name or number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only ICMP rules have a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;protocol: icmp&quot;, or use &quot;port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ICMP code needs a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;icmp_type&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a port or a range of ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 22 or 8000-8100, from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port needs a protocol that has ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;protocol&quot; to tcp or udp, or remove &quot;port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the direction %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ingress rule has &quot;from&quot; or &quot;from_group&quot;; one with &quot;direction: egress&quot; has &quot;to&quot; or &quot;to_group&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range is not of this ethertype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;ethertype&quot;; it follows from the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server will have no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;networks&quot;, or write &quot;networks: []&quot; if that is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port brings its own address pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &quot;allowed_address_pairs&quot; to the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port brings its own address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &quot;fixed_ip&quot; to the port&apos;s &quot;fixed_ips&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These groups would protect nothing: they apply only to the networks that a server joins itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;security_groups&quot; on the server&apos;s ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;scheduler_hints&quot; must be a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as {different_host: [&quot;${db.id}&quot;]}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group has a field of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name it in &quot;server_group&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user data is larger than the 48 KiB that Nova takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the server download the larger parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cloud holds a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password does not belong in the file. Pass it in as a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link has no ID. It is adopted along with what it links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its private key is not in the cloud. Give its &quot;public_key&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot adopt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the ID, or remove &quot;adopt&quot; to make a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a name, which may mean another object tomorrow. Write its ID: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1 already. To rename that, use &quot;moved_from&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not as the file describes it, and cannot be changed. Describe it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes over the %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next apply on, this stack changes and destroys it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the mark of the stack &quot;%1&quot;. Let that one forget it first, or both will change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2 is not the one that the file&apos;s value means today. It stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes when that value does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would be destroyed at once. %1
Describe it as it is, or list the field under &quot;ignore_changes&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no subnet in this file, and a server cannot start on a network without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a subnet to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no router in this file, and a floating address needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a router with an external network, and connect it to that network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan deletes %1 and creates %2, which looks the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it was only renamed, keep it with &quot;moved_from: %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan creates %1, but the cloud has %2, which was built as that and is not in the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it was kept or forgotten, that is as expected. To take it back, run &quot;stackwright state recover&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port can have only one listener. Change or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool takes an address and port once. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List all records of one name and type in one resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clashes with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage (GiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating IPs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balancers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health monitors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken as done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing checks that, and nothing runs for it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to stay in the cloud, which it cannot if %2 is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;keep: true&quot; on that too, or apply without it on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova would delete the volume %1 together with %2, and this plan does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell it not to: openstack server volume set --preserve-on-termination %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its subnet is going away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays with the old server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutron deletes it together with its router interface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its private half was lost with the state, and a new server needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its server is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state does not have its secret, and the cloud does not tell it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router interface that it goes through is going away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fixed address that it leads to changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1 would delete a port that this stack did not make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a port of this file, or a subnet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on a network whose last subnet this plan deletes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a subnet there, or take it off that network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1 is locked, so Nova refuses to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the lock is no longer needed: openstack server unlock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1 is in rescue mode, so Nova refuses to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When its repair is done: openstack server unrescue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1 awaits the end of a resize that this stack did not begin, so Nova refuses to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm or revert it: openstack server resize confirm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its swarm is founded anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floating addresses on the way to it change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Docker runs on %1 already and its settings change, it is restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stops containers which have no restart policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan replaces or rebuilds %1 of the %2 machines that govern %3. The rest could not go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change fewer than half of them in each apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s) of %1 are replaced or rebuilt at once, without being drained.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>To move their pods first, add new workers, and take the old ones out of &quot;workers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was asked to be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new value is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run did not finish it; this one goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run on %1 has no step left to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 was interrupted: outcome unknown. It runs again, then those after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, it resumes at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its control plane is left, so it is built anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another machine now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was asked to run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may be a fresh system now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run began to take it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its triggers change, so its steps run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file asks for something else now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps of %1 are not those that ran. They do not run again by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run them, choose &quot;Run again&quot; in the studio, add --rerun &apos;%1&apos;, or change &quot;triggers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nothing that can run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a provision, a Docker host or a cluster can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;moved_from&quot; takes an address as it was, and no expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the former key, such as web, or a member, such as web[0] or web[&quot;eu&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no members to move anything to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;moved_from&quot; one address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no resource &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still in the file, so it cannot have moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another key. Once the move is applied everywhere, remove this &quot;moved_from&quot; instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1, so %2 would be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the member&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already claimed by &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object can move to one address only. Remove one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a resource, and cannot become a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the module&apos;s resource that takes over: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which member of &quot;%1&quot; takes over %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the member by its key: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a %2, and cannot become a %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address. Without &quot;moved_from&quot;, the one is deleted and the other made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both %1 and %2 have been built, so %1 does not move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as no longer in the file. To keep it, give it a resource of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2. The move changes nothing in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &quot;moved_from&quot; until this is applied on every cloud and in every environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This plan leaves out %n change(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A plan without --target and --exclude shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cloud holds %1, so it cannot be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do its work again, use --rerun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is no longer the one that was used, or is no longer the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is built stays as it is. New and replaced objects look the name up afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 a disk of %3 GiB, but the image %4 needs %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a larger flavor, or give it a &quot;boot_volume&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 %3 MiB of memory, but the image %4 needs %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a larger flavor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range %1 of %2 overlaps %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No router or server can be on both. If one is to be, change a range; cidrsubnet() keeps them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are on %1, which the cloud will refuse. Change a range; cidrsubnet() keeps them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router %1 does not lead to the pool of %2, so that address has no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the router&apos;s &quot;external_network&quot; to the address&apos;s &quot;pool&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a volume of %2 GiB, but the image %3 needs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise its &quot;size&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens a wide range of ports to the whole internet, those of databases among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens %2 to the whole internet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow &quot;from&quot; to your own addresses, or use &quot;from_group&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s name must be one line of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as &quot;name: shop&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can serve only one. Remove one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is gone from the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is new in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves to another region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run left it at %1; this one goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was changed outside Stackwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud has it at %1, on its way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file no longer gives a key, so one is generated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3 in the cloud, and cannot go back to %4 in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is left as it is. Write the cloud&apos;s value into the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2. It may hold data, so it is not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator to reset its state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &quot;on_destroy&quot; steps of %1 have never been applied, and will not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply first, so that the state has them with their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer among its hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only looked up, so the file cannot say how to log in to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a resource of the kind &quot;host&quot; with &quot;address: ${%1.ip}&quot;, and name that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no user to log in as, so it is guessed from its image&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one such as &quot;ssh: {user: debian}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no floating address and no bastion, so SSH can reach it only from inside its network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a floating_ip, or name a bastion with &quot;ssh: {via: ...}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one such as {protocol: tcp, port: %1, from: ADDRESS/32}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request that had been given up on made it a second time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This project already holds %n object(s) of a stack named &quot;%1&quot; that this state did not make.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1
If it is this stack, point --state-dir at its state, or rebuild a lost one with &quot;stackwright state recover&quot;. If it is another, give this one a different name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 looks like a twin of %3, and may be in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is left alone. Look at it, and delete it by hand if it is not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2, and cannot use %3, which is in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both the same &quot;region&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is protected, and this plan would destroy it or its data. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that is meant, first apply the resource with &quot;protect: false&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack is being destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is forgotten, and nothing is done on its machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays in the cloud as %2, and is forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From then on it is yours to delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier run has made its successor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new %1 cannot be made while the old one exists: both would have the same name, port or address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the new one another, or remove &quot;create_before_destroy&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same path, with other content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is replaced. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its protection is lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is no longer needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new one is made first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members of %1 cannot change %2 at a time: they all stand on something that is replaced first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add its successor under a new key, move the members to that, and then remove the old one. Or apply once without &quot;rolling&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rollout of %1 cannot wait for %2, which needs all of its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the work on each host refer to that host alone, as &quot;self&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its steps captured is null now. If they did not all run, or those values are needed, apply with --rerun. First give any server whose user data has them &quot;ignore_changes: [user_data]&quot;, or it is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its attributes and any certificates are lost. Apply with --rerun to read them again and make new ones. It cannot take back a place in a swarm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kubeconfig is lost; a copy is /etc/kubernetes/admin.conf on the control plane. It keeps running, but its nodes can no longer be changed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state has objects of its own, and the others were built from another state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover those into another folder, with --state-dir and --lineage. For what this state itself has lost, pass --lineage %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this project has the mark of a stack named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check --cloud, --env and the variables that the stack&apos;s name rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>--lineage %1 (%n object(s))</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built here from more than one state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here has the lineage %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the file was edited since the last apply, undo that, recover, and edit it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 cannot be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next apply draws a new one, and changes what uses it. If you know the old one, pass it in as a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The private key of %1 cannot be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its servers still trust it: if you have a copy, name that in their &quot;ssh&quot;. The first new server gets a new key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret of %1 cannot be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next plan replaces it, and changes whatever uses the secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken as done, since no cloud can tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing shows that this stack made %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is used, and will never be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with this stack&apos;s mark fit no resource of the file, and are left alone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1
They may have been kept, forgotten, renamed or copied. To take one in, give it a resource, the variables that it was built with or a &quot;moved_from&quot;, and recover again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has no resource &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty. Check --cloud and --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state already has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move or forget that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no %1, so the next plan would delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the resource in the file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still in the file, so the next plan would build another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it out of the file, or refer to it with &quot;existing&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a key, such as web, or a member, such as web[0] or web[&quot;eu&quot;]. Shorthands move with their resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a group, and %2 is one member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the member to move, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks in the cloud keep the old address, which a recovery would go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new backup with &quot;stackwright state export&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These wait for each other: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s name may use variables and locals, but no resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one of these references, or move it to a resource of its own, such as a port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a map of keys and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a letter or &quot;_&quot;, and use only A to Z, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own in expressions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release does not support &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it; the key is reserved for a later release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;%1: true&quot; or &quot;%1: false&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot; in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a resource in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}. For an expression, write ${%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path of the module&apos;s file, such as &quot;source: modules/web.yaml&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module needs a &quot;source&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;source&quot; takes a path as it is, and no expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To choose between modules, write both, each with &quot;enabled&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module must be a file on this machine, not a URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it beside the stack, and give its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a module&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect in a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the stack&apos;s own file chooses the cloud. Give a module its values with &quot;inputs&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module cannot hold itself: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what they share into a module of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the inner module from a file further out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path, which is relative to the file that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; takes no inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare them under &quot;variables&quot; in its file, or check &quot;source&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; needs the input &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; (%2) under &quot;inputs&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used where a variable is declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A default can use only &quot;path&quot;, and a condition &quot;var&quot; too. Compute the rest in a local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no output &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its outputs are seen from outside. Add &quot;%1: ${%1}&quot; under &quot;outputs&quot; in its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;local&quot; cannot be used as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one local, as in local.my_key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no local &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only in a resource with &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s. Pass the value as an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to the resource, or use a plain value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used in &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key is decided once, for the whole group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;self&quot; has a meaning only in a provisioning step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it directly under a provision&apos;s &quot;steps&quot; or &quot;on_destroy&quot;, not in a local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean ${%1.%2}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s resources. Declare a variable, and pass it as an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a resource&apos;s key, var.NAME or local.NAME. Text needs quotes inside ${...}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare it under &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;kind&quot; with one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has both &quot;count&quot; and &quot;for_each&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cloud holds it. Remove &quot;existing&quot;, and describe it in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe it in full; one that is already there is used and left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only read, so &quot;%2&quot; cannot be set on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To search by it, write &quot;existing: {%1: ...}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lookup &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the cloud&apos;s operator can make a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look one up with &quot;existing&quot;: a name, an ID or a map of filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not say that it is a stack file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with the line &quot;stackwright: 1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice must be text or a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &quot;validation&quot; for other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This validation has no condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;condition&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &quot;%1&quot; has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;value&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line such as &quot;name: shop&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release reads format 1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;stackwright: 1&quot;, or use a newer Stackwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has more than %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value is past the limit of %1 MiB or %2 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for values that repeat each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key gives %1, which is not a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make each key give different text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a wrong value, from %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a default in its type is no constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as optional(number, 22).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a %1, written like [a, b] or {key: value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of its choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; does not meet its condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no variable &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no environment &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable file must be a YAML or JSON map of names and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write lines such as &quot;servers: 3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what was typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with --var %1=VALUE, --var-file or STACKWRIGHT_VAR_%1, or add a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type has no attribute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value that is not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second YAML document starts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this &quot;---&quot;, or give each document a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists and maps are nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten the structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases expanded, the file exceeds the limit of %L1 values or %L2 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer aliases of aliases, or split the file up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML tag &quot;%1&quot; is not supported here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tag. If the value starts with &quot;!&quot;, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expression is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anchor &quot;&amp;%1&quot; comes before this alias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define the anchor first. If the value starts with &quot;*&quot;, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alias &quot;*%1&quot; is inside its own anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot contain itself. Remove the alias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be text, not a list or a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a name here. If the value starts with &quot;{{&quot; or &quot;[&quot;, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge several maps with one key: &lt;&lt;: [*first, *second]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is also on line %1. Remove or rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;&lt;&lt;&quot; takes a map or a list of maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it the alias of a map, such as &lt;&lt;: *defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text here is not UTF-8; the file may be in Latin-1 or another older encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text here is neither UTF-8 nor UTF-16; the file may be cut off, binary or in UTF-32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a device, pipe or socket, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the content to a file, and name that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file&apos;s owner and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control character U+%1 is not allowed in YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or write it as an escape within double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML tag directives are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the quote that opens on line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the commas and brackets from line %1 on. Quote values that hold one of , [ ] { }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within double quotes, write a backslash as \\. Or use single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write line %1 as &quot;key: value&quot;, with a space after the colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the indentation. Quote a value that holds &quot;: &quot; or starts with a symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the ``` lines; they are Markdown, not YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has a no-break space, which YAML does not take for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML misreads this value unless it is in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the line as:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the file was not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the errors above and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --out a path in a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: the address, user or key path of %2 is empty, or has characters that other tools would act on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it and apply, or log in with `stackwright ssh`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 is not known, so ssh will refuse it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again when it can be reached, or set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password of %1 is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh asks for it, and Ansible does with --ask-pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has characters that other tools would act on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --out a path without ${, {{, {%, {# or control characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inventory is written as YAML or INI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --out a name that ends in .yml or .ini.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so there are no host keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files show the shape only. Nothing of this stack is at those addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no &quot;clouds:&quot; and sets no OS_AUTH_URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download clouds.yaml or the OpenStack RC file from the dashboard&apos;s API Access page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file defines no cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put each cloud&apos;s name below &quot;clouds:&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by a token, which soon expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it with a password or an application credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the password of user &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the secret of application credential &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, store it in the keychain with the studio&apos;s Clouds dialog, or use a cloud of another name from clouds.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, add &quot;%1&quot; to the cloud&apos;s &quot;auth&quot; in secure.yaml; a cloud of OS_* variables takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain is not available: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no system keychain, so the secret is kept only until you quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will be asked for it next time. It is never written to a file. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain could not be asked to forget the secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it holds one, delete its entry &quot;%1&quot; by hand. (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vCPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1 GiB disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script reads another file, which was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that no setting is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only running the script would tell %1, so it was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it in by hand, or write its value in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the saved clouds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no configuration folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is writing them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is not writable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the cloud a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is one line, and starts with neither a space nor a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud is already saved as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote or bracket is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, or download the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume %1 did not attach, and is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply again to retry. The cause is in: openstack server event list %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume is still attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume %1 stays attached to %2, after %3 attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmount it in the guest, or stop the server, then run again. If the server is gone, the cloud&apos;s operator must remove the attachment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detached; Nova still lists it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cinder has freed the volume %1, but Nova still lists it on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again. If it stays so, ask the cloud&apos;s operator to clear the attachment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load balancer %1 is in ERROR, so nothing on it can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator for a failover, or build it anew with --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for its turn: the load balancer is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another change to the load balancer came first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for its turn on the load balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has listeners or pools that this stack does not delete. Delete them, or set &quot;keep: true&quot; on the load balancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in with a password: a restricted application credential may not make another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your credentials need different names, even in different projects. Give this one another &quot;name&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The zone %1 has %n record set(s) that this stack does not delete: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already. Take it over with &quot;adopt&quot;, or use another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply names no ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what stands between you and the cloud, then apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again to go on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uploading: %1% of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image %1 does not hold what %2 did at the time of the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was built from it. Plan again when the file has stopped changing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glance takes the data of %1, but does not keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this to the cloud&apos;s operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its download or build has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, made %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud has %1 of the kind %2 that match &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the ID of the one that you mean:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name, and that this is the cloud and project that you mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud has no %1 &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 holds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, for %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and is this stack&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and is not part of this stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network %1 has subnets that this stack does not delete: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what uses it, perhaps in another project, and remove that; then run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of that was touched. Delete or move it, then run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floating address or a route that this stack does not delete still needs it. Release that, then run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to the port %2, and this stack did not make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not taken away. Disassociate it first, or use another address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a router that has the port&apos;s subnet in &quot;subnets&quot; and the address&apos;s pool as its &quot;external_network&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotas of %1 could not be read, and were taken as unlimited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gave no answer within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted the request, but its reply names no ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud could not delete the %1 %2, which is now in %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again. If it stays so, the cloud&apos;s operator must reset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 was deleted by someone else during this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply again to build it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 ended in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 ended in %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is left in the cloud as %1. Mend the cause and plan again; the plan says what becomes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next hop must be on one of the router&apos;s subnets, and not be the router&apos;s own address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its boot volume is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attaching a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detaching a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1 has not finished changing its ports after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the guest supports hot-plugging, then apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova accepted the %1 of %2, but the server still has its old %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Often no host has room. The cause is in: openstack server event list %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1 should be %2, but is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause is in: openstack server event list %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waking the server, which is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cinder accepted the new size of %1, but the volume has not grown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause is in: openstack volume message list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume %1 is attached to the server %2, and not by this stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was touched. Detach it, then run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume %1 has snapshots that this run does not delete: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was touched. Delete them and run again, or set &quot;keep: true&quot; on the volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again to wait longer, or raise &quot;timeouts&quot; on the resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it stays so, check that the guest has unmounted it, and ask the cloud&apos;s operator to look at its attachment and reset it: openstack volume set --state STATE %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 has been &quot;%3&quot; since %4 UTC. Gave up after %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; looking for what it may have made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A twin of %1 could not be deleted. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next plan offers to delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 to upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;on_destroy&quot; steps hold a secret that is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE. To do without them, write &quot;on_destroy: []&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the steps of the last apply. The resource&apos;s block can put others without expressions in their place, such as &quot;on_destroy: []&quot;, or set &quot;keep: true&quot; for a destroy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To leave the machine as it is, set &quot;keep: true&quot; on this resource and destroy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone or was never reached, so of its &quot;on_destroy&quot; steps only local ones ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to do on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is adopted, but has no mark yet. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it has, &quot;state recover&quot; would not find it. The next apply tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which %2 needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the resource, or switch it off here with &quot;enabled&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; attempt %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>because %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next run goes on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 and others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the quotas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this plan would take the project from %2 to %3, but its quota is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply changes nothing until it fits. Ask for less, delete something, or have the quota &quot;%1&quot; raised; then plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions and free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting the old one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>creating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>creating its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updating its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saving a copy first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was gone before it could be copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of %1 is saved in the %2 &quot;%3&quot; (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no part of the stack. Delete it when it is no longer needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not appear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saving a copy first: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cloud gave up on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy &quot;%1&quot; could not be made: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy was saved, so its data was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a plan that this release can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one with: stackwright plan FILE --out PLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made for another stack or project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stack file, or a file that it reads, has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another run has changed the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cloud has changed, and %1 now needs something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is out of date: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s name and cloud cannot depend on a resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use variables and locals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built from another file, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this stack another name. If this file is to replace that one, confirm with --take-over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has built the stack &quot;%1&quot; here, and now names &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name is a second stack; the first stays as it is. If that is not meant, change the name back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far this stack has been built in the project %1 at %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here it starts from nothing; the other stays as it is. If that is not meant, check --cloud and OS_CLOUD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; turns out to need a replacement, which the plan did not include.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left as it is. Plan again to review that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step turns out to be a local command, which the plan did not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was run. Plan again to review it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its values could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend what is reported with this, and plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan was made with another value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved plan brings its own values: leave the option out, or plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--target, --exclude or --replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; trying again in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging in to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for what an interrupted run has made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading what the cloud holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state whose key opens it is not here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was interrupted, so its outcome is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That run is no longer in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the latest runs are kept. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record of that run is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s state is not affected. Choose another run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>(%n characters)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The history of runs was not brought up to date. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run itself is not affected. Check the state folder&apos;s permissions and free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate for %1 cannot be made: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its authority cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To start with a new authority, apply once without &quot;tls_port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine %1 under &quot;%2&quot; no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Kubernetes API to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking that the nodes are Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 (%2) to be Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applying the pod network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applying the OpenStack cloud provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joining the control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joining the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letting new nodes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubeadm on %1 printed no command to join with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &quot;kubeadm token create --print-join-command&quot; there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resetting the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of the cluster, but was not reset. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;kubeadm reset&quot; there, or it joins again when it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draining node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>etcd to let go of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster to let go of node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>installing Kubernetes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting the control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upgrading to Kubernetes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taking on new settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubelet to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>giving the API a certificate for its new addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new %1 of %2 does not reach the nodes that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubeadm reads it only as a node enters the cluster. Take a node out and add it again to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upgrade of %1 to %2 is not finished. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply &quot;version: 1.%1&quot; first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs Kubernetes %2 and cannot go to %3. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade one minor version at a time: apply &quot;version: 1.%1&quot; first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubeadm does not downgrade. Put the version back, or destroy the cluster and build it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not run systemd, which a Docker host needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another image, or install Docker with a provision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has Docker as a snap, which cannot be set up from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the snap, and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has neither apt nor dnf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;install_url&quot;, or install Docker there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking for Docker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>installing Docker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has Docker already, so &quot;install_url&quot; was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs when it changes, or when Docker is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installation on %1 ended well, but left no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read its output. A script from &quot;install_url&quot; must install the daemon, the client and the service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Docker daemon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing Docker&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>putting Docker&apos;s former settings back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker on %1 does not start with the new settings. It runs again with those it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host of %1 no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closing Docker&apos;s TLS port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificates of %1 cannot be read from the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Docker host of this stack listens for TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a docker_host &quot;tls_port: 2376&quot;, and apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 is not a JSON object: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend or remove that file. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker on %1 was set up to listen on TCP without checking its clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever reaches that port is root there. Take that setting out, and use &quot;tls_port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 already says where or how Docker listens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take its settings for hosts and TLS out, or leave out &quot;tls_port&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane of %1 has no floating address, so its kubeconfig works only where %2 can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a control-plane node a floating_ip, or set &quot;api_address&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/etc/kubernetes/admin.conf of %1 is not as kubeadm writes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away on the first control-plane node, and run &quot;kubeadm init phase kubeconfig admin&quot; there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not run systemd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an image such as Debian, Ubuntu or Fedora.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 CPUs and has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a larger flavor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 MB of memory and has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 swaps to %2, and kubelet does not start with swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it off for good, or add &quot;kubeadm: {KubeletConfiguration: {failSwapOn: false}}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host name of %1, &quot;%2&quot;, cannot name a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one of its own, of up to 63 letters, digits, &quot;-&quot; and &quot;.&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of %1, %2, is within %3, which the cluster gives to pods or services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another &quot;cidr&quot; in &quot;pod_network&quot;, or another &quot;networking.serviceSubnet&quot; in ClusterConfiguration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in another Kubernetes cluster: it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that cluster can do without it, run &quot;kubeadm reset&quot; there, and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, something listens on ports that Kubernetes needs: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;ss -ltnp&quot; there shows what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELinux is enforcing on %1, and stays so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pod networks work only when it is permissive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>firewalld runs on %1, and stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must let the other nodes and the pods through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same host name, &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes go by their host names, so give each its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same address, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List each machine once, and put all on networks that reach each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No machine under &quot;control_plane&quot; holds the cluster any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one back that does. To build it anew, take the cluster out of the file, apply, and put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setting the labels and taints of node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 (%2) to take its labels and taints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 told more about itself than can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a huge configuration file, or a login script that prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 does not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;journalctl -u %1&quot; there has the whole story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the swarm to let go of node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker to be a manager of the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker to be a worker of the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joining the swarm of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members of a swarm must reach each other on 2377/tcp, 7946/tcp, 7946/udp and 4789/udp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot become a %2: its swarm has no other manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make another host a manager first, in an apply of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changing its role in the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker to find its swarm again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a swarm that this stack did not put it into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To leave that one alone, take &quot;swarm&quot; out. Otherwise run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in another swarm than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is to leave that one, run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The swarm on %1 is in the state &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock or mend it there, or run &quot;docker swarm leave --force&quot;, and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no swarm to join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give another docker_host the role &quot;manager&quot; in a swarm of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost its swarm, and founds a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its services are gone. A worker that this run leaves out joins with --rerun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>founding the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the swarm&apos;s ingress network to take the MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaving the swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud&apos;s console is not at an http or https address, so it was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the cloud&apos;s dashboard, or tell its operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cloud offers no web console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console log shows what the server has written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from the module &quot;%1&quot;. Edit its inputs or its file, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members of &quot;%1&quot; share their text, so this would change them all. Edit the file, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file computes this with an expression. Change what that reads, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is sensitive, so it is never written into the file. Change the variable, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s own fields cannot say this. Edit its %1, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud does not list what it uses now, so the file cannot name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(gone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 was deleted. Edit its %2, or apply to make another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One entry stands for it and for others. Edit the file, or apply to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still needs %2. Edit the file, or apply to make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is gone from the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan and apply to make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is still at %1 after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud goes on with it. Refresh later to see how it ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server ended in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its console log may tell why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud&apos;s reply was lost, and the server shows no sign of the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not sent again, as it may have been carried out. Look at the console log before you ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the project %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed outside Stackwright, and those changes are overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mode was changed to %1 outside Stackwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, a link or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away, or choose another &quot;path&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed since the plan was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the stack %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;, with ${stack.name} or ${stack.environment} in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and this stack did not write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away, choose another &quot;path&quot;, or set &quot;overwrite: true&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both write &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox does not write &quot;%1&quot;, which may be a real cloud&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see what it would write, give it another &quot;path&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overwrites a file that this stack did not write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays, since it cannot be shown to be as %2 wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions, or set &quot;keep: true&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name %1 is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no route to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection refused at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key not accepted yet for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another machine still answers at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bastion unreachable (%1: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no address to log in to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a network with a subnet, then apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for SSH: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &quot;key&quot; under &quot;ssh&quot;. A key with a passphrase needs a terminal to ask at, or the agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 does not let %3 in: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state&apos;s secrets are locked, and a generated key with them. Unlock the keychain, or set STACKWRIGHT_PASSPHRASE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &quot;user&quot; and &quot;key&quot; under &quot;ssh&quot;, and that the machine has the key&apos;s public half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bastion of %1 does not forward connections to it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set AllowTcpForwarding and PermitOpen in the bastion&apos;s sshd_config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 does not speak an SSH that we do: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &quot;port&quot; under &quot;ssh&quot;, and the server&apos;s algorithms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be reached in %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that sshd runs on that port. To wait longer, set &quot;timeouts&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its address, that it runs, and that its security groups let this port in. To wait longer, set &quot;timeouts&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the host key of %1 to be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for the host key of %1, so it is trusted on first use: %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with the machine&apos;s own. To have it checked from the start, set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2, and has not printed its host keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the server&apos;s console log. If its user data needs longer, raise &quot;timeouts&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloud-init is running on %1; waiting for its host keys on the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the host keys of %1 on its console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one in &quot;host_key&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one in known_hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one on record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 shows the host key %3, which is not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent to it: another machine may be answering in its place.
If you know that the key has changed, set &quot;host_key&quot; under &quot;ssh&quot; to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Went on after %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step has &quot;on_failure: continue&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interrupted try to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: waiting for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine, for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local command could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a POSIX sh on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It printed more than the 1 MiB that &quot;capture&quot; keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it to a file, and download that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no server or host that this stack has built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reached through %2, which is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the stack first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file on this machine failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, it was still running after %2, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it needs longer, raise &quot;timeout&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2): outcome unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command may have ended, or may still be running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last lines:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 failed with status %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 was ended by the signal %3 (status %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the cause and run it again; it goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logging in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lets %2 in, but runs no commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &quot;user&quot; under &quot;ssh&quot;. The machine needs a POSIX sh and a temporary folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, cloud-init ended with errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;cloud-init status --long&quot; there says which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read /var/log/cloud-init-output.log there. If it needs longer, raise &quot;timeouts&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting: package lock held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting: cloud-init running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 cannot use sudo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it in sudoers, give &quot;password&quot; under &quot;ssh&quot;, or log in as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection lost; logging in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, waited %2 in vain for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the package lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on this machine cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file, and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path. If it belongs to root, set &quot;sudo: true&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Balancing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set region_name in clouds.yaml, or OS_REGION_NAME, to one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has one that its catalog leaves out, set %1_endpoint_override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service in region &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These regions have one: %1. Choose with &quot;region&quot; on a resource, region_name in clouds.yaml, or OS_REGION_NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 service of cloud &quot;%2&quot; has no &quot;%3&quot; interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set interface in clouds.yaml, or OS_INTERFACE, to one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no region &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has several regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint of the %1 service is not an HTTP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the service&apos;s endpoint override to an address that starts with https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not give a whole list of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when the project is less busy. If it persists, check the service&apos;s endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the saved clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade Stackwright. The file was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the saved clouds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;format&quot; or &quot;clouds&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the file, or move it away and add the clouds again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a map of settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with &quot;clouds:&quot;, and put each cloud&apos;s name below that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which %2 names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual folders were searched instead. Correct or unset the variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both this file and the OS_* variables define cloud &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the cloud, or set OS_CLOUD_NAME to another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose it with --cloud sandbox. A real cloud needs another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one in the studio, put a clouds.yaml in ~/.config/openstack, or source an openrc file. To try a stack without a cloud, use --cloud sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cloud &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cloud is configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several clouds are configured, and none is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --cloud or OS_CLOUD with one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendors&apos; profiles are not built in. Add it to clouds-public.yaml, or give the cloud its own auth_url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OS_REGION_NAME is &quot;%1&quot;, which cloud &quot;%2&quot; does not list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset it, add it to the cloud&apos;s &quot;regions&quot;, or use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clouds are called &quot;%1&quot;. The one saved in the studio is used, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the one from %1, rename or remove the saved one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the OS_* variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it, or choose a cloud from clouds.yaml with OS_CLOUD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it under the cloud&apos;s &quot;auth&quot;, in clouds.yaml or secure.yaml. OS_* variables do not apply to a named cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of cloud &quot;%2&quot; is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by &quot;%2&quot;, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use password, v3multifactor, v3totp, v3applicationcredential or token. With single sign-on, create an application credential in the dashboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificates of cloud &quot;%1&quot; are not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone on the way can read your credentials. Set cacert instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number of seconds above 0, up to a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name or ID of an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs microversion %2.%3 or later, and Stackwright knows %2.%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade Stackwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not offer version %2 of its API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the endpoint. If the cloud hides its versions, set %1_default_microversion to the highest that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for factors other than a password and a passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its operator to allow &quot;application_credential&quot; in your account&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has expired or was revoked. Issue a new one, or use an application credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the application credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its ID or name and its secret, and that it has not expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password of user &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user name, its domain and the password, and that the account is not locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as Keystone v3 does (HTTP %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set auth_url to the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach cloud &quot;%1&quot; at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check auth_url, your network, any VPN or proxy, and whether the cloud needs a client certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; knows you, but has no project &quot;%2&quot; that you may use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check project_name and project_domain_name, and that you have a role there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for a passcode of user &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. In a script, set OS_PASSCODE to the authenticator&apos;s current code, or use an application credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password or the passcode of user &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the passcode of user &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passcode is short-lived. Wait for the next, and check the authenticator&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login to cloud &quot;%1&quot; has no project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one in the studio&apos;s Clouds dialog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set project_name or project_id in clouds.yaml, or OS_PROJECT_NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1_proxy to http://HOST:PORT or socks5://HOST:PORT, or list the cloud in no_proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some of the project&apos;s resources, or ask for a higher quota.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later. If it persists, show this to the cloud&apos;s operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service refuses even a new token. Tell the cloud&apos;s operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that your roles in the project allow this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and that the cloud has this feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the name or ID, then plan again to see what the cloud holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve the conflict, or wait for other work on the object, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later, or with a lower parallelism.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct what the message names, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered HTTP %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects the request to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The redirect was not followed. If you trust that address, set it as auth_url or as the service&apos;s endpoint override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, your network, and any VPN or proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again. If it persists, check the network and any load balancer on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2 through the proxy: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check http_proxy and https_proxy, or list the cloud in no_proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, set cacert in clouds.yaml, or OS_CACERT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot agree on TLS with %1 at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the port serves HTTPS, and set cert and key if the cloud asks for a client certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again. For a slow cloud, raise api_timeout in clouds.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a reply that is too large to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 at %2 failed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a reply that is not whole JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and any proxy on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>request %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold what &quot;%2&quot; needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which &quot;%2&quot; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This installation of Qt cannot use TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install OpenSSL and Qt&apos;s TLS plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file of certificates in PEM format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an RSA or ECDSA key in PEM format, with no passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file is still there, and its owner and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later release wrote this export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it with that release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an exported state: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Make one with: stackwright state export FILE --out PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry has no address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is of no kind that this release has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no proper &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no proper &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file still differs from the cloud in %n resource(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Review a plan before you apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The state has %n resource(s) that this export lacks, such as %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed. Use a newer export, forget those first, or import into another folder with --state-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This export is older than the state, and brings back %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If any of those was kept or forgotten on purpose, forget it again, or a plan may delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder has the same state for another project or name: &quot;%1&quot; in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Use another folder, with --state-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stack has nothing in a cloud, so there are no marks to recover it from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore its state from a backup, or apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no state of &quot;%1&quot; on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud, --env and --state-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this user&apos;s keychain can open the secrets in this export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To import it elsewhere, export and import with STACKWRIGHT_PASSPHRASE set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the state of another stack or project: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Check the file, --cloud and --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox holds sensitive values, and the state&apos;s key does not open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only simulated objects. Without the key, delete it to start with an empty sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s file cannot be used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you may write to it and that its disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s file is damaged, or was written by a newer version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only simulated objects. Delete it to start with an empty sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has no host %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault rule has no field &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fault &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault rule&apos;s path is not valid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as a regular expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passphrase protects this state&apos;s secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to that passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to check the passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some memory and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passphrase does not open this state&apos;s secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to the passphrase that this state was made with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain does not hold the key to this state&apos;s secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this as the user, and on the machine, that made the state, or copy the Stackwright entry &quot;%1&quot; from that keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stack has secrets to protect. Set STACKWRIGHT_PASSPHRASE to a passphrase of your choice and keep it safe, or start and unlock a keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key to this state&apos;s secrets is in the keychain, so STACKWRIGHT_PASSPHRASE cannot open it. Run this in the desktop session that made the state, with its keychain unlocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An encrypted value is damaged, or belongs to another state folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is in a saved plan, plan again. Otherwise restore the state folder from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored key to this state&apos;s secrets is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the state folder from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the key to this state&apos;s secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bastion does not allow forwarding to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bastion could not reach it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bastion could not connect to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command is longer than %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it allows no more commands on this connection (see MaxSessions in its sshd_config)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refused a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refused to start the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a quote that is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include goes round in a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Match block is skipped, though it may set %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only `Match all`, `host` and `originalhost` are followed. If the setting is needed, put it in a Host block or under `ssh` in the stack file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one value; one with spaces needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct this line; `man ssh_config` describes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs its passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the agent&apos;s key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the certificate of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the generated key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an SSH private key that can be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in PuTTY&apos;s format. Convert it with `puttygen FILE -O private-openssh -o NEW_FILE`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an Ed25519, ECDSA or RSA key in OpenSSH&apos;s or PEM format, such as ~/.ssh/id_ed25519.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a key of type %2, which only an agent can use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or name an Ed25519, ECDSA or RSA key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is encrypted with %2, which cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or change its cipher with `ssh-keygen -p -Z aes256-ctr -f FILE`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file %1 cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is a file, and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path, or make a key with `ssh-keygen -t ed25519`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a public key, and no agent holds its private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the private key, usually the same path without .pub, or add that to your agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That passphrase does not open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or add the key to your agent with `ssh-add`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL could not make an Ed25519 key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the key pair a public_key of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain did not take the passphrase of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be asked for again next time, unless you add the key to your agent with `ssh-add`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it closed the connection before the login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it closed the connection, saying &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no SSH server: it answered &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers none of the algorithms that are supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key exchange with %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it shows the %1 key %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the password, which has expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there was no key or password that it could take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tried %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not unlock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it accepts %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it accepted the connection but said nothing for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the login did not finish within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SSH protocol failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has not answered for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name server did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is dialled directly. Use ProxyJump, or `via` in the stack file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ProxyJump goes round in a loop: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the first bastion `ProxyJump none`, above this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not [user@]host[:port]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate is used if it lies beside its key as FILE-cert.pub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set SSH_AUTH_SOCK to that agent&apos;s socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the token to your agent with `ssh-add -s`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full name as the address, or as HostName.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not followed for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Debian, install libqt6sql6-sqlite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is another program&apos;s database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state has format %1; this release reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the newer Stackwright that wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed, here or in the cloud. Restore this folder from a backup, or move it away and run &quot;stackwright state recover&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program holds the state open for writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state cannot be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space, then run again; what was begun is picked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry is not JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sensitive value turned up that the plan did not foresee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not stored. Plan and apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has an entry that this release cannot read, of the kind &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Use the release that wrote it, or restore the state from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state&apos;s folder cannot be made or written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions and free space, or choose another with --state-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run is using this state: %1, process %2 on %3, since %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to end, or stop it. If it was on another machine and is dead, delete %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud, when neither --cloud nor the file names one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protects secrets in state, in place of the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns colour off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stackwright %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 --out FILE [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stackwright COMMAND FILE [OPTIONS]

Builds what a stack file describes on an OpenStack cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Exit status: 0 done; 1 failed; 2 changes pending (plan --detailed-exitcode);
3 an import or export left something out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or &quot;sandbox&quot; for a simulated one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the file&apos;s environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a variable; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as --var NAME=VALUE, with no space around the equals sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read variables from a YAML file; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the state is (default: .stackwright beside FILE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm that FILE replaces the file that made the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files that are there already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Heat environment file; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over the objects in this Terraform state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Terraform take over the stack&apos;s live objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose objects, if several states built this stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run its steps or its installer again; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change only this and what it needs; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out this and what needs it; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it even if it is unchanged; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy each disk before its data is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give COMMAND a terminal, as a shell has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the login or the connection fails, wait for Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to delete everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 2 when there are changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out a saved plan, without asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many changes to send at once (default: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language to write (default: dot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use dot or mermaid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Markdown, for a pull request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the versions of Stackwright and its libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a second word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two different values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json and --markdown cannot be combined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a stack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See: stackwright %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --json there is no way to ask for confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --auto-approve, or save a plan with plan --out and pass it to apply --plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out would overwrite %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the plan a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Saved. To carry it out, run apply with --plan %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned host keys and any generated private key go into files beside --out.
Passwords are never written. It connects to machines that have no pin yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a stack file, without a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reports all errors at once. A variable with no value counts as unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what apply would change, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the file, the state and the cloud, and changes none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the cloud match the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows the plan and asks first. Ctrl-C stops it cleanly, and the next apply
goes on from there. --json needs --auto-approve or --plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all that the stack made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows the plan and asks first. What the stack only looks up is left alone.
--json needs --auto-approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the outputs of the last apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive values are masked. With NAME it prints that one value raw, even a
sensitive one; a list or a map is printed as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the dependency graph, without a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow leads from a resource to one that waits for it. It is dashed where
OpenStack needs an order that the file does not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a JSON Schema of stack files, for editors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor with a YAML language server then completes and checks a file that
starts with: # yaml-language-server: $schema=stackwright.schema.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the resources that the state holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a pipe it prints only their addresses, one a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the state knows of a resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group&apos;s key shows its members, and no ADDRESS shows everything.
Sensitive values are masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild a lost state from the marks in the cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it the file and the variables of the last apply. It changes nothing in
the cloud, lists what it cannot restore, and can be run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a resource from the state, but not the cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. Ports and shorthands go too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a resource another address in the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. &quot;moved_from&quot; in the file does the same
for every cloud and environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the state as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to standard output without --out. Secrets stay encrypted, with
STACKWRIGHT_PASSPHRASE if that is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over an exported state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be of the same stack and project, and have all that the state has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shell on a server or host, or run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the same bastions, keys and host keys as apply, and exits with the
command&apos;s status. The words of COMMAND are joined for the machine&apos;s shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a stack file of a Terraform folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local modules become modules beside --out. It runs and fetches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a stack file of a Heat template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested templates become modules beside --out. It only reads the template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a stack file of RKE&apos;s cluster.yml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack builds a new cluster. It does not take over a running one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the stack for Terraform or OpenTofu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out is a .tf file, or a folder for main.tf.
Only --import-blocks needs the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the stack as a Heat template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs no cloud. Each member of a group becomes a resource of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a configuration for ssh -F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an inventory for ansible -i</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write contexts for the Docker hosts that use TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out is a folder for docker --config. Other contexts there stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type &quot;yes&quot; to go ahead: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled; nothing was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ended with no answer; nothing was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --auto-approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan was not approved; nothing was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the whole word &quot;yes&quot; approves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping cleanly. Press Ctrl-C again to stop at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of the files that were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already, and is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path, or add --force to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources carried over: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, and marked in the files: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs --out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning host keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1, a generated private key that only you can read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack %1 has no server or host yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud and --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote Docker contexts, with their private keys, into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contexts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase of %1: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it in the keychain? [y/N] </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 has a passphrase, and stays locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or type it once on a terminal and keep it in the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password of %1 at %2: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret of application credential %1 at %2: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode of %1 at %2: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so nothing is there to log in to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the stack to a real cloud, and name that one with --cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its machines are:
  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;ssh&quot; needs the address of a machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no server or host &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was run on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what the machine&apos;s sshd_config and authorized_keys allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1, or to a bastion before it, ended: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was running there may or may not have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to close. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack %1 has no object to take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check --cloud and --env, or leave out --import-blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export of this stack in this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered: %1. Nothing was changed in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgotten: %1. They stay in the cloud, and are yours to delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved: %1. Nothing was changed in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported: %1. Nothing was changed in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has no output &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs appear after an apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state holds no resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state holds no outputs. They appear after an apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>*And %n more, which `stackwright plan` shows.*</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>**Production**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Simulated**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloud %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to destroy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**It does not fit the project&apos;s quotas**, so it cannot be applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Data loss:** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Outage:** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Commands run on the computer that applies it:** %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**data loss**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**No changes.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  (forces replacement)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 -&gt; %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotas:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data loss: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to update, %3 to replace, %4 to delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes. There is nothing to destroy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>: forget, and leave in the cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy this stack? It cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply these changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retrying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy failed after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply failed after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next destroy goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next apply goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many members it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A member for each entry of a map, or each text of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further resources to wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its former address, so that a rename changes nothing in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the cloud&apos;s own region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each action may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that never cause a change, or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replacement makes the new object first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses to delete, replace or rebuild it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A destroy forgets it and leaves it where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ID of an existing object to take over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values for the module&apos;s variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resources of another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, an ID or filters. The object is read, never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken as it is, with no expressions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string, number, bool, any, list(T), map(T), object({...}), or a kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks the value, and encrypts it in the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for more care before a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack&apos;s name within a project. A module needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that the user, an environment or a module&apos;s caller chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds and values, chosen with --env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named values, read as local.NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is built or looked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an apply tells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwright stack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot;, which needs no cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot; on cloud &quot;%2&quot;, project &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, region &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, environment &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (production)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: The output cannot be written. Is the disk full?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Stopped at once. The next run goes on from the journal.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are connected already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %1 behind %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listeners of %1 come from an expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a record set of the type A holds such an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a load balancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a listener or a load balancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a DNS zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a group, and its members cannot share one %2. Give %3 the same count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several members. Pick one in the inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and is only read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 to %2 as &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no input or output that fits %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A router joins subnets, and %1 has none in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reach one machine through another, drag the ⊕ at its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 connects only to these kinds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name does not say which format is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it in .svg, .png or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Docker on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a group, and a machine runs only one Docker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on %2 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the steps on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 to the workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 the control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reached through %2 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is itself reached through %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login of %1 is an expression. Change it in the inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1 through %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a free range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>private lan vpc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virtual machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instance vm compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network&apos;s way out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gateway internet nat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk that lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A public address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firewall rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new SSH key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apart or together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>affinity placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>octavia lb vip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>designate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cname txt mx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A machine that exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh bare metal bastion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps over SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>script run upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker on a machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>containers swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with kubeadm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k8s containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password or an ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret uuid generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written here at apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write inventory text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cidr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPv6 subnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With SLAAC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cidr v6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A router&apos;s next hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploaded from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>qcow2 iso glance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backup copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A login for a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>application secret keystone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interface nic vip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reuse include tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A balancer&apos;s port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind a listener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backend balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a pool&apos;s traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existing network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used, never changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lookup shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a router.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a server or a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of it is built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>existing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack brings its own %1, and another is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved. Save the stack in another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the stack in a folder that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host that the step runs on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a letter, and use letters, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>replaces, loses data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it, and its data is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change loses data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is built, a change loses data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change causes outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is built, a change causes an outage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shrinking loses data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is then lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: the stack makes its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deletes this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next plan deletes the object that this stack made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or type one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value here is plain text in the file. The Values pane saves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack has no variables. Add one in the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept out of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to a sensitive variable, whose value lasts until the file is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more in the YAML pane</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>TCP %1 from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TCP %1 from this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICMP from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All from this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PostgreSQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MySQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on when the host is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a script file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload a file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a command to succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run commands on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the last run left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refreshed at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refreshed on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TERMINAL names &quot;%1&quot;, which was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or unset it, then start the studio again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal emulator was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install one such as kitty, or name yours in TERMINAL. In any terminal, &quot;stackwright ssh FILE ADDRESS&quot; does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal runs the &quot;stackwright&quot; program, which belongs beside the studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name another terminal emulator in TERMINAL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud to use; &quot;sandbox&quot; is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the file&apos;s environments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a variable a value. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of values. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where state is kept, in place of .stackwright beside the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack file to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one stack file at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--var needs a name and a value, as in --var servers=3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that it needs is ready. It starts when another step makes room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defined at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces replacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>3 waiting</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>3 to create</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past run</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Sent %n times</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polled %n times</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Shared with others that waited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causes an outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data will be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a state, then what it waits for or why</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a state, then its cause</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n created</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no change completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from an empty canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search commands and resources…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ru&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dependency graph, and a run&apos;s progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an example on the simulated cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the file and the list of clouds again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the file with the cloud, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out the plan, and no more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the plan on a simulated copy of the project, with its images, flavors and quotas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse with &amp;faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse while about one request in five fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan again, and go on if that is no more than what was approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the selection a&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where the selected steps or installer stopped, or plan to run them once more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan &amp;only the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan the selected resources and what they need, and leave the rest for later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to rep&amp;lace the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to delete it and make it anew, although nothing calls for that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the members that are changing finish, and hold the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;iscard the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop cleanly; the next plan goes on from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to delete all that this stack made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset panes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stackwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the example to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make that folder writable, or open a stack file of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry what failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over and plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To plan, give a value for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled after %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost. The next plan goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1: %2 failed, %3 skipped, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing real was changed, and the plan still stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal succeeded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last destroy on %1 was interrupted after %2 of %3 changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last apply on %1 was interrupted after %2 of %3 changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost. Give any variables the values that it had, and Resume plans the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is rebuilt. Resources recovered: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be restored. Read Problems before you apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this stack another name. Take over only if this file replaces the other one: what it lacks will be planned for deletion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If their state is lost, it can be rebuilt from their marks. If a colleague has it, use theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n errors.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever can read this file can read &quot;%1&quot; of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to a sensitive variable, with the lock beside it in the inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for another stack, cloud or environment than the run that failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes %1, which the failed run had not left unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it would do to %1 is not what was approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It causes an outage or a loss of data on %1 that was not approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 differs from what was approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and replace %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete 1 resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Replace 1 resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Apply 1 change</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Apply %n changes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Data will be lost on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy the stack “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply this plan to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing will be deleted or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There will be an outage on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a &amp;snapshot of each disk first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server&apos;s disk becomes an image, and a volume is copied to another. They count against your quota until you delete them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the run on “%1” and close?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window closes once the run has stopped cleanly. What is finished stays, and the next plan goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the run and close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your own from the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a network, a router and a public address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind a bastion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A private network that only one host can reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web and database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two web servers, and a database on a volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load-balanced shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web tier, a protected database and two environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server with Docker, ready for your client over TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control plane and two workers, with a kubeconfig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(known after apply)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en, de or fr, in place of the locale&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ActivityPane</name>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step of a run is logged here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CanvasCommands</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;nnect to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;isconnect from…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go inside the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arrange automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the picture as SVG, PNG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1 from the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links to it are removed. An expression that mentions it stays, and shows as a problem. The cloud changes only when you apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here can be connected to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ChoiceList</name>
    <message>
        <source>Choices for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CloudAccounts</name>
    <message>
        <source>&amp;Manage clouds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, import, test and choose clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the password or passcode of the chosen cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CloudForm</name>
    <message>
        <source>What --cloud and stack files call it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current code of your authenticator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a private certificate authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not check certificates (unsafe)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse for a CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user&apos;s domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the system keychain; leave empty to be asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not configured; you will be asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty to keep it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it again: the address or the user has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection to list them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With http://, anyone on the way can read your secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3. The dashboard lists it under API Access, as Identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the credential&apos;s ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file&apos;s whole path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CloudPage</name>
    <message>
        <source>Choose one from the Project list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one from the Region list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it above, and test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your authenticator&apos;s current code above, and test again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, choose its CA file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CA file of certificates in PEM format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved for the studio and the command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only, from the OS_* variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a co&amp;py</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use this cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing real is made, and no connection is opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it to try a stack, or to rehearse a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An imitation of OpenStack inside this program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved cloud &quot;%1&quot; is used in place of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use this one, rename or remove the saved one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the form, or import the file that your dashboard offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the settings, test them, and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in at %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in. Now choose a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in. Now choose a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in, but no service answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected as %1 to the project %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CloudsDialog</name>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading your clouds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. The command line can use it too, with --cloud %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a clouds.yaml, or a dashboard&apos;s openrc file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the changes to this cloud?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have entered has not been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clouds.yaml and openrc files (*.yaml *.yml *.json *.sh *rc);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the cloud &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its settings and its secret are deleted from this computer. Nothing in the cloud changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud &quot;%1&quot; was removed, with its secret.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Completer</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ConsoleLog</name>
    <message>
        <source>Console log of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1, up to the last %2 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the console log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has written nothing to its console.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::CopyRow</name>
    <message>
        <source>Copy %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requests that a run makes for it are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a run says about it is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had no part in this past run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a resource to see its state, its API calls and its output.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Document</name>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::DocumentFile</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is as it was, and your edits are still here. Try Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds something that is not shown here, so it was not overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload it, or use Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::DriftCard</name>
    <message>
        <source>Deleted outside Stackwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying makes it again. Accepting takes %1 out of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept into file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::EntryHeader</name>
    <message>
        <source>Variable, used as ${var.%1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local, used as ${local.%1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename (F2). Every reference follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the whole file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>existing, only read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::FieldModel</name>
    <message>
        <source>This needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a key &quot;%1&quot; already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its value, or choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To delete it, use its button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the password in a variable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::FieldRow</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its other fields (Alt+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to a sensitive variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove (Alt+Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset (Alt+Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an expression (Alt+=)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::FileFlow</name>
    <message>
        <source>Name the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack files (*.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits of %1 were recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed since then, and saving would overwrite that. Undo shows it as it is on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to keep them, or undo to go back to the file on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the stack; its state is kept beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have unsaved edits here. If you reload, Undo brings them back. If you keep them, the next save or plan overwrites the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::FindBar</name>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find in the text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;place in the text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Gestures</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::GraphPane</name>
    <message>
        <source>Critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain of resources that decides how long the run takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold or unfold the group in the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold all groups in the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold all groups in the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to draw until %1 is mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan involves no resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no resources yet. Draw some in the topology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower than before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused: no further batch starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As last read without errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox is simulated: nothing real is made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::GraphScene</name>
    <message>
        <source>On the critical path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::HistoryPane</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to open a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back from the past run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run of this stack is kept here, to be opened again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ImportPage</name>
    <message>
        <source>Choose the clouds to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are copied to the system keychain. The file is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked for later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Import %n clouds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::InspectorPane</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only: the text has a syntax error. Mend it in the YAML pane, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename, with every reference following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an expression in this field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset or remove this field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this item&apos;s other fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Select something on the canvas or in the outline to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or Tab takes a change, and Escape drops it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ListPage</name>
    <message>
        <source>Deployed resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next apply undoes these changes, unless the file accepts them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines themselves are not asked, so there is no drift to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No drift: nothing that the file sets has changed in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh to see the present status and any drift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n of them cannot be accepted; select the resource to see why.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Drifted: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::LivePane</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;fresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read status and drift from the cloud; nothing is changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all drift into file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the cloud&apos;s values into the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the stack is saved, has a cloud and has been applied, its status shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for what is deployed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stack has not been applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of this stack is deployed on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the cloud…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stack has not built %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the member for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a member.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::LiveSession</name>
    <message>
        <source>Accept drift into file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed since this drift was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend any problems in it, then accept the drift again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Locator</name>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command, a resource or a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search commands and resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume the rollout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulated cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Stackwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwright %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.
Running on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;rver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes effect at the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Minimap</name>
    <message>
        <source>Overview map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ModuleEditor</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving overwrites that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the stack to get a copy of this file that you can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change here reaches every use of this module, once it is saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ModuleView</name>
    <message>
        <source>&amp;Edit the module&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all members together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go inside</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::OutlineModel</name>
    <message>
        <source>production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Escape clears the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an &amp;environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an &amp;output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has a syntax error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename	F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete	Del</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::OutputView</name>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its commands print in a run is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Go to the end, with nothing selected, to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines: the last %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::OutputsPane</name>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack&apos;s outputs appear here once it has been applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is secret, and is still locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Refresh in the Stack menu to unlock it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied “%1”. It leaves the clipboard in %n seconds.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PalettePane</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag one, or press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Pane</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::PassphraseDialog</name>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs a locked SSH key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays unlocked until this window closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::PastRunBar</name>
    <message>
        <source>Rehearsal on a simulated copy of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::PlanPane</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Data loss on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outage on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit the quotas, so it cannot be applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local commands in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the file with the cloud…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan. Mend what Problems lists, then plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan shows what would change in the cloud, and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply forgets %1. Nothing changes in the cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to destroy. This stack has nothing in this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Question</name>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To confirm, type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::QuotaBars</name>
    <message>
        <source>Quotas after this plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Recovery</name>
    <message>
        <source>Recover unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ResourcePage</name>
    <message>
        <source>Back to the overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::RuleModel</name>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From or to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::RuleTable</name>
    <message>
        <source>No rules yet, so nothing may come in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rule&apos;s other fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the rule (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::SelectionSummary</name>
    <message>
        <source>Selected resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ServerCommands</name>
    <message>
        <source>Open &amp;terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shell on it, over the same route as the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console &amp;log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the server has written to its console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Web console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the server&apos;s screen in the browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reboot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the server to restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hard reboot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the server&apos;s power and restart it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;op…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shut the server down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a stopped server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is simulated, so there is nothing to log in to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox opens no connection. Apply the stack outside it, then open a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the web console of %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web console of %1 is open in your browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be started for the web console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a default browser, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shuts down in order, and is out of service until it has started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebooting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been rebooted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard reboot %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is like cutting the power. What it has not written to disk is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is out of service until you start it again. Its disks and addresses stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::SignInDialog</name>
    <message>
        <source>The current code of your authenticator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::StackSession</name>
    <message>
        <source>What is open here is untouched. Save it to write the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed, so the plan was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud changed, so the plan was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment changed, so the plan was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable changed, so the plan was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To plan, choose a cloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clouds.yaml or OS_* variables were found. The simulated sandbox needs neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned %1. Changes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned %1 on %2. Changes: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan deletes or replaces more than the interrupted run was to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file and the variables are as they were for that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused the rollout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed the rollout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed during the run. Plan again to see it as it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan goes beyond a retry. Review it, then apply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that you open are listed here.
You can also drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw it, review the plan, watch it build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a stack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::StepList</name>
    <message>
        <source>Add step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the step up (Alt+Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the step down (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the step (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::StepsPane</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s resources are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::TargetBar</name>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox is an imitation of OpenStack inside this program. Nothing real is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: only existing machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known after Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::TimelineModel</name>
    <message>
        <source>Waited %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a plan, or open a run from History, to see where its time went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely critical path: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical path: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal, at the sandbox&apos;s pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::TopologyEditor</name>
    <message>
        <source>The link between %1 and %2 is part of an expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it in the inspector or in the YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::TopologyPane</name>
    <message>
        <source>Start with a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag one here from the palette, then drop servers on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is broken; this is its last good picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured by what the plan will do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ValueEdit</name>
    <message>
        <source>Nothing to list. Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::VariableField</name>
    <message>
        <source>Choose a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::VariablesPane</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value matches no variable of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values last until the file is closed. None is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no variables to give.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::Verdict</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::YamlPane</name>
    <message>
        <source>YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with &quot;stackwright: 1&quot;, or add a resource from the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mment lines in or out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the &amp;word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sw::ZoomControls</name>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
