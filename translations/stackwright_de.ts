<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Fields</name>
    <message>
        <source>Allowed requests</source>
        <translation>Erlaubte Anfragen</translation>
    </message>
    <message>
        <source>Further addresses</source>
        <translation>Weitere Adressen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Allocation pools</source>
        <translation>Adresspools</translation>
    </message>
    <message>
        <source>Allowed addresses</source>
        <translation>Erlaubte Adressen</translation>
    </message>
    <message>
        <source>Allowed ranges</source>
        <translation>Erlaubte Bereiche</translation>
    </message>
    <message>
        <source>ALPN protocols</source>
        <translation>ALPN-Protokolle</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>API-Adresse</translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation>Application Credential</translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation>Credential-ID</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Keystone URL</source>
        <translation>Keystone-URL</translation>
    </message>
    <message>
        <source>Availability zone</source>
        <translation>Verfügbarkeitszone</translation>
    </message>
    <message>
        <source>Availability zones</source>
        <translation>Verfügbarkeitszonen</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Boot volume</source>
        <translation>Boot-Volume</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>Capture as</source>
        <translation>Erfassen als</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>Adressbereich</translation>
    </message>
    <message>
        <source>Client authentication</source>
        <translation>Client-Prüfung</translation>
    </message>
    <message>
        <source>Clients&apos; CA</source>
        <translation>CA der Clients</translation>
    </message>
    <message>
        <source>Clients&apos; revocations</source>
        <translation>Client-Sperrliste</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>OpenStack cloud provider</source>
        <translation>OpenStack-Cloud-Provider</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Config drive</source>
        <translation>Config Drive</translation>
    </message>
    <message>
        <source>Connection limit</source>
        <translation>Verbindungslimit</translation>
    </message>
    <message>
        <source>Container format</source>
        <translation>Containerformat</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Cookie name</source>
        <translation>Cookie-Name</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Create before destroy</source>
        <translation>Erst neu, dann löschen</translation>
    </message>
    <message>
        <source>Revocation list</source>
        <translation>Sperrliste</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Default pool</source>
        <translation>Standard-Pool</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Disk format</source>
        <translation>Disk-Format</translation>
    </message>
    <message>
        <source>Name servers</source>
        <translation>Nameserver</translation>
    </message>
    <message>
        <source>DNS domain</source>
        <translation>DNS-Domain</translation>
    </message>
    <message>
        <source>DNS name</source>
        <translation>DNS-Name</translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation>DNS-Recordset</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>DNS-Zone</translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation>Docker-Host</translation>
    </message>
    <message>
        <source>Domain name</source>
        <translation>Domainname</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>DHCP</source>
        <translation>DHCP</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>IP version</source>
        <translation>IP-Version</translation>
    </message>
    <message>
        <source>Use an existing one</source>
        <translation>Vorhandenes nutzen</translation>
    </message>
    <message>
        <source>Good codes</source>
        <translation>Gültige Codes</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>External network</source>
        <translation>Externes Netz</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fixed IP</source>
        <translation>Feste IP</translation>
    </message>
    <message>
        <source>Fixed IPs</source>
        <translation>Feste IPs</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Flavor</translation>
    </message>
    <message>
        <source>Flavor ID</source>
        <translation>Flavor-ID</translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation>Floating IP</translation>
    </message>
    <message>
        <source>Floating IP association</source>
        <translation>Floating-IP-Zuordnung</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From group</source>
        <translation>Von Gruppe</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Hostschlüssel</translation>
    </message>
    <message>
        <source>Host routes</source>
        <translation>Host-Routen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>HSTS subdomains</source>
        <translation>HSTS-Subdomains</translation>
    </message>
    <message>
        <source>HSTS seconds</source>
        <translation>HSTS-Sekunden</translation>
    </message>
    <message>
        <source>HSTS preload</source>
        <translation>HSTS-Preload</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>HTTP method</source>
        <translation>HTTP-Methode</translation>
    </message>
    <message>
        <source>HTTP version</source>
        <translation>HTTP-Version</translation>
    </message>
    <message>
        <source>ICMP code</source>
        <translation>ICMP-Code</translation>
    </message>
    <message>
        <source>ICMP type</source>
        <translation>ICMP-Typ</translation>
    </message>
    <message>
        <source>Ignore changes to</source>
        <translation>Ignorierte Felder</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Image repository</source>
        <translation>Image-Repository</translation>
    </message>
    <message>
        <source>Insert headers</source>
        <translation>Header einfügen</translation>
    </message>
    <message>
        <source>Install script URL</source>
        <translation>Installationsskript-URL</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP-Adresse</translation>
    </message>
    <message>
        <source>IPv6 address mode</source>
        <translation>IPv6-Adressmodus</translation>
    </message>
    <message>
        <source>IPv6 advertisements</source>
        <translation>IPv6-Advertisements</translation>
    </message>
    <message>
        <source>Keep on destroy</source>
        <translation>Beim Abbau behalten</translation>
    </message>
    <message>
        <source>Keepers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Schlüsseldatei</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Schlüsselpaar</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Settings for kubeadm</source>
        <translation>kubeadm-Einstellungen</translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation>Kubernetes-Cluster</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation>Pool-Mitglied</translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation>Health Monitor</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Commands for this computer</source>
        <translation>Befehle für diesen Rechner</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>Lokale Datei</translation>
    </message>
    <message>
        <source>MAC address</source>
        <translation>MAC-Adresse</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>File on node</source>
        <translation>Datei auf Knoten</translation>
    </message>
    <message>
        <source>Masters</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation>Versuche bis aktiv</translation>
    </message>
    <message>
        <source>Max retries down</source>
        <translation>Versuche bis inaktiv</translation>
    </message>
    <message>
        <source>Most per host</source>
        <translation>Höchstens je Host</translation>
    </message>
    <message>
        <source>Member port</source>
        <translation>Mitglieder-Port</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mindestwert</translation>
    </message>
    <message>
        <source>Least disk in GiB</source>
        <translation>Mindest-Disk in GiB</translation>
    </message>
    <message>
        <source>Least memory in MiB</source>
        <translation>Mindest-RAM in MiB</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Monitor address</source>
        <translation>Monitor-Adresse</translation>
    </message>
    <message>
        <source>Monitor port</source>
        <translation>Monitor-Port</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Verschoben von</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netzwerke</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>Nächster Hop</translation>
    </message>
    <message>
        <source>On destroy</source>
        <translation>Beim Abbau</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>Overwrite another&apos;s file</source>
        <translation>Fremde Datei überschreiben</translation>
    </message>
    <message>
        <source>Package source</source>
        <translation>Paketquelle</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Persistence granularity</source>
        <translation>Persistenz-Granularität</translation>
    </message>
    <message>
        <source>Persistence timeout</source>
        <translation>Persistenz-Timeout</translation>
    </message>
    <message>
        <source>Pod network</source>
        <translation>Pod-Netzwerk</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Port security</source>
        <translation>Port-Sicherheit</translation>
    </message>
    <message>
        <source>Power state</source>
        <translation>Betriebszustand</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Provisionierung</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>Random value</source>
        <translation>Zufallswert</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Registry mirrors</source>
        <translation>Registry-Spiegel</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Router interface</source>
        <translation>Router-Schnittstelle</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Scheduler hints</source>
        <translation>Scheduler-Hinweise</translation>
    </message>
    <message>
        <source>Script file</source>
        <translation>Skriptdatei</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>Sicherheitsgruppe</translation>
    </message>
    <message>
        <source>Security group rule</source>
        <translation>Sicherheitsregel</translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation>Sicherheitsgruppen</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Vertraulich</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Server group</source>
        <translation>Servergruppe</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Sitzungsbindung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Size in GiB</source>
        <translation>Größe in GiB</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>SNI certificates</source>
        <translation>SNI-Zertifikate</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Socket</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Sonderzeichen</translation>
    </message>
    <message>
        <source>SSH login</source>
        <translation>SSH-Anmeldung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Stateful</source>
        <translation>Stateful</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Storage driver</source>
        <translation>Storage-Treiber</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Subnetz</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>As root</source>
        <translation>Als root</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Swarm</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Timeout client data</source>
        <translation>Timeout Client-Daten</translation>
    </message>
    <message>
        <source>Timeout member connect</source>
        <translation>Timeout Verbindungsaufbau</translation>
    </message>
    <message>
        <source>Timeout member data</source>
        <translation>Timeout Mitglied-Daten</translation>
    </message>
    <message>
        <source>Timeout TCP inspect</source>
        <translation>Timeout TCP-Prüfung</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Timeouts</translation>
    </message>
    <message>
        <source>TLS ciphers</source>
        <translation>TLS-Chiffren</translation>
    </message>
    <message>
        <source>TLS to members</source>
        <translation>TLS zu Mitgliedern</translation>
    </message>
    <message>
        <source>TLS names</source>
        <translation>TLS-Namen</translation>
    </message>
    <message>
        <source>TLS port</source>
        <translation>TLS-Port</translation>
    </message>
    <message>
        <source>TLS versions</source>
        <translation>TLS-Versionen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>To group</source>
        <translation>Zu Gruppe</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>TTL in seconds</source>
        <translation>TTL in Sekunden</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>Uneingeschränkt</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>URL-Pfad</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>User data</source>
        <translation>User-Data</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>QoS policy ID</source>
        <translation>QoS-Richtlinien-ID</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Volume attachment</source>
        <translation>Volume-Anbindung</translation>
    </message>
    <message>
        <source>Volume type</source>
        <translation>Volume-Typ</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation>Warten auf</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>Auditiert</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Delete default rules</source>
        <translation>Standardregeln löschen</translation>
    </message>
    <message>
        <source>Destination address</source>
        <translation>Zieladresse</translation>
    </message>
    <message>
        <source>Destination port</source>
        <translation>Zielport</translation>
    </message>
    <message>
        <source>Egress policy</source>
        <translation>Egress-Richtlinie</translation>
    </message>
    <message>
        <source>Firewall group</source>
        <translation>Firewall-Gruppe</translation>
    </message>
    <message>
        <source>Firewall policy</source>
        <translation>Firewall-Richtlinie</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Firewall rule</source>
        <translation>Firewall-Regel</translation>
    </message>
    <message>
        <source>Ingress policy</source>
        <translation>Ingress-Richtlinie</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>L7 policy</source>
        <translation>L7-Richtlinie</translation>
    </message>
    <message>
        <source>L7 rule</source>
        <translation>L7-Regel</translation>
    </message>
    <message>
        <source>Multiattach</source>
        <translation>Multiattach</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Preconditions</source>
        <translation>Vorbedingungen</translation>
    </message>
    <message>
        <source>Redirect status</source>
        <translation>Umleitungsstatus</translation>
    </message>
    <message>
        <source>Redirect to pool</source>
        <translation>Zu Pool umleiten</translation>
    </message>
    <message>
        <source>Redirect prefix</source>
        <translation>Umleitungspräfix</translation>
    </message>
    <message>
        <source>Redirect to URL</source>
        <translation>Zu URL umleiten</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Source address</source>
        <translation>Quelladresse</translation>
    </message>
    <message>
        <source>Source port</source>
        <translation>Quellport</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>The address with this number in the range; negative numbers count from its end.</source>
        <translation>Die Adresse mit dieser Nummer im Bereich; negative Zahlen zählen vom Ende.</translation>
    </message>
    <message>
        <source>The subnet with this number among those whose prefix is so many bits longer.</source>
        <translation>Das Subnetz mit dieser Nummer unter denen, deren Präfix um so viele Bits länger ist.</translation>
    </message>
    <message>
        <source>Whether an address or a range lies within the range.</source>
        <translation>Ob eine Adresse oder ein Bereich im Bereich liegt.</translation>
    </message>
    <message>
        <source>The netmask of an IPv4 range.</source>
        <translation>Die Netzmaske eines IPv4-Bereichs.</translation>
    </message>
    <message>
        <source>Consecutive subnets, each with a prefix that is so many bits longer.</source>
        <translation>Aufeinanderfolgende Subnetze, jedes mit einem um so viele Bits längeren Präfix.</translation>
    </message>
    <message>
        <source>The text&apos;s UTF-8 bytes in Base64.</source>
        <translation>Die UTF-8-Bytes des Textes in Base64.</translation>
    </message>
    <message>
        <source>The value as compact JSON.</source>
        <translation>Der Wert als kompaktes JSON.</translation>
    </message>
    <message>
        <source>The UTF-8 text that the Base64 holds.</source>
        <translation>Der UTF-8-Text, den das Base64 enthält.</translation>
    </message>
    <message>
        <source>The UTF-8 text that base64gzip packed.</source>
        <translation>Der UTF-8-Text, den base64gzip gepackt hat.</translation>
    </message>
    <message>
        <source>The text compressed with gzip, in Base64.</source>
        <translation>Der mit gzip komprimierte Text, in Base64.</translation>
    </message>
    <message>
        <source>A map for each row, with the first row as the keys.</source>
        <translation>Eine Map je Zeile, mit der ersten Zeile als Schlüssel.</translation>
    </message>
    <message>
        <source>A file&apos;s bytes in Base64.</source>
        <translation>Die Bytes einer Datei in Base64.</translation>
    </message>
    <message>
        <source>The value that the JSON describes.</source>
        <translation>Der Wert, den das JSON beschreibt.</translation>
    </message>
    <message>
        <source>The text behind a part of a query string.</source>
        <translation>Der Text hinter einem Teil eines Query-Strings.</translation>
    </message>
    <message>
        <source>The text as a part of a query string.</source>
        <translation>Der Text als Teil eines Query-Strings.</translation>
    </message>
    <message>
        <source>The path made absolute.</source>
        <translation>Der Pfad als absoluter Pfad.</translation>
    </message>
    <message>
        <source>The last part of a path.</source>
        <translation>Der letzte Teil eines Pfads.</translation>
    </message>
    <message>
        <source>A path without its last part.</source>
        <translation>Ein Pfad ohne seinen letzten Teil.</translation>
    </message>
    <message>
        <source>The text of a file.</source>
        <translation>Der Text einer Datei.</translation>
    </message>
    <message>
        <source>Whether there is such a file.</source>
        <translation>Ob es eine solche Datei gibt.</translation>
    </message>
    <message>
        <source>The files below a folder that match a pattern with `*`, `**`, `?`, `[a-z]` or `{a,b}`, sorted.</source>
        <translation>Die Dateien unter einem Ordner, die zu einem Muster mit `*`, `**`, `?`, `[a-z]` oder `{a,b}` passen, sortiert.</translation>
    </message>
    <message>
        <source>The path with a leading ~ as the home folder.</source>
        <translation>Der Pfad, mit dem Home-Ordner für ein führendes ~.</translation>
    </message>
    <message>
        <source>The MD5 hash of the text, in hexadecimal.</source>
        <translation>Der MD5-Hash des Textes, hexadezimal.</translation>
    </message>
    <message>
        <source>The MD5 hash of a file, in hexadecimal.</source>
        <translation>Der MD5-Hash einer Datei, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-1 hash of the text, in hexadecimal.</source>
        <translation>Der SHA-1-Hash des Textes, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-1 hash of a file, in hexadecimal.</source>
        <translation>Der SHA-1-Hash einer Datei, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in hexadecimal.</source>
        <translation>Der SHA-256-Hash des Textes, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in hexadecimal.</source>
        <translation>Der SHA-256-Hash einer Datei, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in Base64.</source>
        <translation>Der SHA-256-Hash des Textes, in Base64.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in Base64.</source>
        <translation>Der SHA-256-Hash einer Datei, in Base64.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in hexadecimal.</source>
        <translation>Der SHA-512-Hash des Textes, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in hexadecimal.</source>
        <translation>Der SHA-512-Hash einer Datei, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in Base64.</source>
        <translation>Der SHA-512-Hash des Textes, in Base64.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in Base64.</source>
        <translation>Der SHA-512-Hash einer Datei, in Base64.</translation>
    </message>
    <message>
        <source>A UUID that stays the same for this place in this stack. It is no secret.</source>
        <translation>Eine UUID, die für diese Stelle in diesem Stack gleich bleibt. Sie ist nicht geheim.</translation>
    </message>
    <message>
        <source>The UUID of a name in dns, url, oid, x500 or the namespace with this UUID.</source>
        <translation>Die UUID eines Namens in dns, url, oid, x500 oder dem Namensraum mit dieser UUID.</translation>
    </message>
    <message>
        <source>The items of all the lists, in one list.</source>
        <translation>Die Elemente aller Listen in einer Liste.</translation>
    </message>
    <message>
        <source>Whether the list holds the value.</source>
        <translation>Ob die Liste den Wert enthält.</translation>
    </message>
    <message>
        <source>One item; the index wraps around.</source>
        <translation>Ein Element; nach dem Ende zählt der Index von vorn.</translation>
    </message>
    <message>
        <source>The items of nested lists, in one list.</source>
        <translation>Die Elemente verschachtelter Listen in einer Liste.</translation>
    </message>
    <message>
        <source>The number of items, entries or characters.</source>
        <translation>Die Anzahl der Elemente, Einträge oder Zeichen.</translation>
    </message>
    <message>
        <source>The numbers from the start up to, but not including, the limit.</source>
        <translation>Die Zahlen vom Anfang bis zur Grenze, ohne diese.</translation>
    </message>
    <message>
        <source>Whether every item is true.</source>
        <translation>Ob jedes Element wahr ist.</translation>
    </message>
    <message>
        <source>Whether any item is true.</source>
        <translation>Ob irgendein Element wahr ist.</translation>
    </message>
    <message>
        <source>The list cut into lists of this size.</source>
        <translation>Die Liste, zerlegt in Listen dieser Größe.</translation>
    </message>
    <message>
        <source>The first list that is not empty.</source>
        <translation>Die erste Liste, die nicht leer ist.</translation>
    </message>
    <message>
        <source>The items as text, without those that are null or empty.</source>
        <translation>Die Elemente als Text, ohne die, die null oder leer sind.</translation>
    </message>
    <message>
        <source>The position of the first item that equals the value.</source>
        <translation>Die Position des ersten Elements, das dem Wert gleicht.</translation>
    </message>
    <message>
        <source>The values as a list, as older configurations write it.</source>
        <translation>Die Werte als Liste, in der Schreibweise älterer Konfigurationen.</translation>
    </message>
    <message>
        <source>The values whose key, at the same position, is wanted.</source>
        <translation>Die Werte, deren Schlüssel an derselben Position gesucht ist.</translation>
    </message>
    <message>
        <source>The only item, or null for an empty list.</source>
        <translation>Das einzige Element, oder null bei einer leeren Liste.</translation>
    </message>
    <message>
        <source>The items in reverse order.</source>
        <translation>Die Elemente in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>The items from the start up to, but not including, the end.</source>
        <translation>Die Elemente vom Anfang bis zum Ende, ohne dieses.</translation>
    </message>
    <message>
        <source>The items as text, sorted.</source>
        <translation>Die Elemente als Text, sortiert.</translation>
    </message>
    <message>
        <source>The keys of a map, sorted.</source>
        <translation>Die Schlüssel einer Map, sortiert.</translation>
    </message>
    <message>
        <source>A map&apos;s entry, or the default if it has none.</source>
        <translation>Ein Eintrag einer Map, oder der Standardwert, wenn er fehlt.</translation>
    </message>
    <message>
        <source>The entries of all the maps; later ones win.</source>
        <translation>Die Einträge aller Maps; spätere haben Vorrang.</translation>
    </message>
    <message>
        <source>The values of a map, in the order of its keys.</source>
        <translation>Die Werte einer Map, in der Reihenfolge ihrer Schlüssel.</translation>
    </message>
    <message>
        <source>A map from keys and values in turn, as older configurations write it.</source>
        <translation>Eine Map aus abwechselnden Schlüsseln und Werten, in der Schreibweise älterer Konfigurationen.</translation>
    </message>
    <message>
        <source>For each text in a map of lists, the keys whose list holds it.</source>
        <translation>Zu jedem Text in einer Map von Listen die Schlüssel, deren Liste ihn enthält.</translation>
    </message>
    <message>
        <source>A map from a list of keys and a list of values.</source>
        <translation>Eine Map aus einer Liste von Schlüsseln und einer Liste von Werten.</translation>
    </message>
    <message>
        <source>The greatest number.</source>
        <translation>Die größte Zahl.</translation>
    </message>
    <message>
        <source>The smallest number.</source>
        <translation>Die kleinste Zahl.</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Die Zahl ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The number rounded up.</source>
        <translation>Die Zahl, aufgerundet.</translation>
    </message>
    <message>
        <source>The number rounded down.</source>
        <translation>Die Zahl, abgerundet.</translation>
    </message>
    <message>
        <source>The logarithm.</source>
        <translation>Der Logarithmus.</translation>
    </message>
    <message>
        <source>The whole number that the text spells in a base from 2 to 62.</source>
        <translation>Die ganze Zahl, die der Text zu einer Basis von 2 bis 62 darstellt.</translation>
    </message>
    <message>
        <source>The number to a power.</source>
        <translation>Die Potenz der Zahl.</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1, 0 oder 1.</translation>
    </message>
    <message>
        <source>The total of the numbers.</source>
        <translation>Die Summe der Zahlen.</translation>
    </message>
    <message>
        <source>The text with each match replaced; a search within slashes is a regular expression.</source>
        <translation>Der Text, in dem jeder Treffer ersetzt ist; ein Suchtext in Schrägstrichen ist ein regulärer Ausdruck.</translation>
    </message>
    <message>
        <source>The parts of the text between separators.</source>
        <translation>Die Teile des Textes zwischen den Trennzeichen.</translation>
    </message>
    <message>
        <source>The first match; with groups, a list or a map of what they caught.</source>
        <translation>Der erste Treffer; mit Gruppen eine Liste oder Map ihrer Inhalte.</translation>
    </message>
    <message>
        <source>A list of all the matches.</source>
        <translation>Eine Liste aller Treffer.</translation>
    </message>
    <message>
        <source>The list without its repeats.</source>
        <translation>Die Liste ohne Duplikate.</translation>
    </message>
    <message>
        <source>The list sorted and without its repeats.</source>
        <translation>Die Liste, sortiert und ohne Duplikate.</translation>
    </message>
    <message>
        <source>The items that all the lists hold, sorted.</source>
        <translation>Die Elemente, die in allen Listen stehen, sortiert.</translation>
    </message>
    <message>
        <source>Every way to pick one item from each list.</source>
        <translation>Jede Möglichkeit, aus jeder Liste ein Element zu wählen.</translation>
    </message>
    <message>
        <source>The items that the other list lacks, sorted.</source>
        <translation>Die Elemente, die der anderen Liste fehlen, sortiert.</translation>
    </message>
    <message>
        <source>The items that any of the lists holds, sorted.</source>
        <translation>Die Elemente, die in irgendeiner der Listen stehen, sortiert.</translation>
    </message>
    <message>
        <source>A file rendered as a template that sees the map&apos;s entries.</source>
        <translation>Eine Datei, ausgewertet als Template, das die Einträge der Map sieht.</translation>
    </message>
    <message>
        <source>Text rendered as a template that sees the map&apos;s entries.</source>
        <translation>Text, ausgewertet als Template, das die Einträge der Map sieht.</translation>
    </message>
    <message>
        <source>The pattern with each verb, such as %s or %d, filled in.</source>
        <translation>Das Muster mit ausgefüllten Platzhaltern wie %s oder %d.</translation>
    </message>
    <message>
        <source>The pattern filled in once for each item of the lists.</source>
        <translation>Das Muster, einmal für jedes Element der Listen ausgefüllt.</translation>
    </message>
    <message>
        <source>The items as one text, with the separator between them.</source>
        <translation>Die Elemente als ein Text, mit dem Trennzeichen dazwischen.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The text without line ends at its end.</source>
        <translation>Der Text ohne Zeilenumbrüche am Ende.</translation>
    </message>
    <message>
        <source>Whether the text ends so.</source>
        <translation>Ob der Text so endet.</translation>
    </message>
    <message>
        <source>The text with each line but the first indented.</source>
        <translation>Der Text, in dem jede Zeile außer der ersten eingerückt ist.</translation>
    </message>
    <message>
        <source>Whether the text starts so.</source>
        <translation>Ob der Text so beginnt.</translation>
    </message>
    <message>
        <source>Whether the text holds the part.</source>
        <translation>Ob der Text den Teil enthält.</translation>
    </message>
    <message>
        <source>The characters in reverse order.</source>
        <translation>Die Zeichen in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>Some characters; a negative offset counts from the end, and a length of -1 takes the rest.</source>
        <translation>Einige Zeichen; ein negativer Versatz zählt vom Ende, und die Länge -1 nimmt den Rest.</translation>
    </message>
    <message>
        <source>The text with each word capitalised.</source>
        <translation>Der Text, in dem jedes Wort groß beginnt.</translation>
    </message>
    <message>
        <source>The text without these characters at its ends.</source>
        <translation>Der Text ohne diese Zeichen an seinen Enden.</translation>
    </message>
    <message>
        <source>The text without the prefix, if it has it.</source>
        <translation>Der Text ohne das Präfix, falls er es hat.</translation>
    </message>
    <message>
        <source>The text without the suffix, if it has it.</source>
        <translation>Der Text ohne das Suffix, falls er es hat.</translation>
    </message>
    <message>
        <source>The text without blank space at its ends.</source>
        <translation>Der Text ohne Leerraum an seinen Enden.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>Whether the expression gives a value without an error.</source>
        <translation>Ob der Ausdruck ohne Fehler einen Wert ergibt.</translation>
    </message>
    <message>
        <source>The first value that is neither null nor empty text.</source>
        <translation>Der erste Wert, der weder null noch leerer Text ist.</translation>
    </message>
    <message>
        <source>The value, no longer masked.</source>
        <translation>Der Wert, nicht mehr maskiert.</translation>
    </message>
    <message>
        <source>The value, masked wherever it is shown.</source>
        <translation>Der Wert, überall maskiert, wo er angezeigt wird.</translation>
    </message>
    <message>
        <source>The value as true or false.</source>
        <translation>Der Wert als true oder false.</translation>
    </message>
    <message>
        <source>Whether the value is masked.</source>
        <translation>Ob der Wert maskiert ist.</translation>
    </message>
    <message>
        <source>The list, all as text if it mixes text with numbers or bools.</source>
        <translation>Die Liste; ganz als Text, wenn sie Text mit Zahlen oder Wahrheitswerten mischt.</translation>
    </message>
    <message>
        <source>The map, all as text if it mixes text with numbers or bools.</source>
        <translation>Die Map; ganz als Text, wenn sie Text mit Zahlen oder Wahrheitswerten mischt.</translation>
    </message>
    <message>
        <source>The value as a number.</source>
        <translation>Der Wert als Zahl.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>Der Wert als Text.</translation>
    </message>
    <message>
        <source>The value of the first expression that has no error.</source>
        <translation>Der Wert des ersten Ausdrucks ohne Fehler.</translation>
    </message>
    <message>
        <source>The value that the YAML describes.</source>
        <translation>Der Wert, den das YAML beschreibt.</translation>
    </message>
    <message>
        <source>The value as YAML.</source>
        <translation>Der Wert als YAML.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>The resources of another file, with inputs and outputs.</source>
        <translation>Die Ressourcen einer anderen Datei, mit Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation>Die Datei des Moduls, relativ zu dieser.</translation>
    </message>
    <message>
        <source>Values for the variables in its file.</source>
        <translation>Werte für die Variablen in seiner Datei.</translation>
    </message>
    <message>
        <source>In OpenSSL&apos;s format.</source>
        <translation>Im Format von OpenSSL.</translation>
    </message>
    <message>
        <source>Such as TLSv1.3.</source>
        <translation>Etwa TLSv1.3.</translation>
    </message>
    <message>
        <source>Such as h2, the preferred first.</source>
        <translation>Etwa h2, das bevorzugte zuerst.</translation>
    </message>
    <message>
        <source>As Octavia told it at the last apply.</source>
        <translation>Laut Octavia beim letzten Anwenden.</translation>
    </message>
    <message>
        <source>By default GET.</source>
        <translation>Standard: GET.</translation>
    </message>
    <message>
        <source>By default 1.0.</source>
        <translation>Standard: 1.0.</translation>
    </message>
    <message>
        <source>Checks a pool&apos;s members, and takes out those that fail.</source>
        <translation>Prüft die Mitglieder eines Pools und nimmt ausgefallene heraus.</translation>
    </message>
    <message>
        <source>The pool.</source>
        <translation>Der Pool.</translation>
    </message>
    <message>
        <source>How it checks.</source>
        <translation>Wie geprüft wird.</translation>
    </message>
    <message>
        <source>By default /.</source>
        <translation>Standard: /.</translation>
    </message>
    <message>
        <source>Such as 200, &quot;200,202&quot; or 200-204.</source>
        <translation>Etwa 200, &quot;200,202&quot; oder 200-204.</translation>
    </message>
    <message>
        <source>Seconds between checks; by default 5.</source>
        <translation>Sekunden zwischen den Prüfungen; Standard: 5.</translation>
    </message>
    <message>
        <source>Seconds that a check may take; by default 3.</source>
        <translation>Sekunden, die eine Prüfung dauern darf; Standard: 3.</translation>
    </message>
    <message>
        <source>Good checks that bring a member in; by default 3.</source>
        <translation>Erfolgreiche Prüfungen, die ein Mitglied aufnehmen; Standard: 3.</translation>
    </message>
    <message>
        <source>Bad checks that take a member out; by default 3.</source>
        <translation>Fehlgeschlagene Prüfungen, die ein Mitglied herausnehmen; Standard: 3.</translation>
    </message>
    <message>
        <source>For the Host header.</source>
        <translation>Für den Host-Header.</translation>
    </message>
    <message>
        <source>Where the balancer reaches it; by default from its own.</source>
        <translation>Wo der Load Balancer es erreicht; standardmäßig aus seinem eigenen Subnetz.</translation>
    </message>
    <message>
        <source>A server or address that a pool sends traffic to.</source>
        <translation>Ein Server oder eine Adresse, an die ein Pool Verkehr sendet.</translation>
    </message>
    <message>
        <source>The server, at its first fixed address.</source>
        <translation>Der Server, unter seiner ersten festen Adresse.</translation>
    </message>
    <message>
        <source>In place of a server.</source>
        <translation>Anstelle eines Servers.</translation>
    </message>
    <message>
        <source>The port that it serves on.</source>
        <translation>Der Port seines Dienstes.</translation>
    </message>
    <message>
        <source>Its share; by default 1. With 0 it gets nothing new.</source>
        <translation>Sein Anteil; Standard: 1. Mit 0 bekommt es nichts Neues.</translation>
    </message>
    <message>
        <source>Used only when all others are down.</source>
        <translation>Wird nur genutzt, wenn alle anderen ausgefallen sind.</translation>
    </message>
    <message>
        <source>Where it is checked, if elsewhere.</source>
        <translation>Wo es geprüft wird, falls anderswo.</translation>
    </message>
    <message>
        <source>The port that is checked, if another.</source>
        <translation>Der geprüfte Port, falls ein anderer.</translation>
    </message>
    <message>
        <source>The members among which a listener spreads its traffic.</source>
        <translation>Die Mitglieder, auf die ein Listener seinen Verkehr verteilt.</translation>
    </message>
    <message>
        <source>The listener whose default pool it becomes.</source>
        <translation>Der Listener, dessen Standard-Pool er wird.</translation>
    </message>
    <message>
        <source>In place of a listener, for a pool that several share.</source>
        <translation>Anstelle eines Listeners, für einen Pool, den sich mehrere teilen.</translation>
    </message>
    <message>
        <source>What the members speak.</source>
        <translation>Was die Mitglieder sprechen.</translation>
    </message>
    <message>
        <source>By default ROUND_ROBIN.</source>
        <translation>Standard: ROUND_ROBIN.</translation>
    </message>
    <message>
        <source>Keeps a client with one member.</source>
        <translation>Hält einen Client bei einem Mitglied.</translation>
    </message>
    <message>
        <source>Whether it speaks TLS to the members.</source>
        <translation>Ob er mit den Mitgliedern TLS spricht.</translation>
    </message>
    <message>
        <source>The URL of the certificate that it shows to members.</source>
        <translation>Die URL des Zertifikats, das er den Mitgliedern zeigt.</translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for members.</source>
        <translation>Die URL der CA, die für die Mitglieder bürgt.</translation>
    </message>
    <message>
        <source>The URL of that authority&apos;s revocation list.</source>
        <translation>Die URL der Sperrliste dieser CA.</translation>
    </message>
    <message>
        <source>Whether clients must show a certificate.</source>
        <translation>Ob Clients ein Zertifikat zeigen müssen.</translation>
    </message>
    <message>
        <source>A port on which a load balancer takes traffic.</source>
        <translation>Ein Port, auf dem ein Load Balancer Verkehr annimmt.</translation>
    </message>
    <message>
        <source>The load balancer.</source>
        <translation>Der Load Balancer.</translation>
    </message>
    <message>
        <source>HTTPS is passed through; TERMINATED_HTTPS ends here.</source>
        <translation>HTTPS wird durchgereicht; TERMINATED_HTTPS endet hier.</translation>
    </message>
    <message>
        <source>The port that clients use.</source>
        <translation>Der Port, den die Clients nutzen.</translation>
    </message>
    <message>
        <source>A pool that it shares with other listeners.</source>
        <translation>Ein Pool, den er mit anderen Listenern teilt.</translation>
    </message>
    <message>
        <source>Who may connect; by default anyone.</source>
        <translation>Wer sich verbinden darf; standardmäßig alle.</translation>
    </message>
    <message>
        <source>By default -1, for the provider&apos;s own.</source>
        <translation>Standard: -1, für das Limit des Providers.</translation>
    </message>
    <message>
        <source>Such as X-Forwarded-For: true.</source>
        <translation>Etwa X-Forwarded-For: true.</translation>
    </message>
    <message>
        <source>Milliseconds that a client may be idle.</source>
        <translation>Millisekunden, die ein Client untätig sein darf.</translation>
    </message>
    <message>
        <source>Milliseconds that a member may be idle.</source>
        <translation>Millisekunden, die ein Mitglied untätig sein darf.</translation>
    </message>
    <message>
        <source>Milliseconds to reach a member.</source>
        <translation>Millisekunden, um ein Mitglied zu erreichen.</translation>
    </message>
    <message>
        <source>Milliseconds to wait for more packets.</source>
        <translation>Millisekunden Wartezeit auf weitere Pakete.</translation>
    </message>
    <message>
        <source>The URL of its certificate in the key manager.</source>
        <translation>Die URL seines Zertifikats im Key Manager.</translation>
    </message>
    <message>
        <source>The URLs of further certificates.</source>
        <translation>Die URLs weiterer Zertifikate.</translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for clients.</source>
        <translation>Die URL der CA, die für die Clients bürgt.</translation>
    </message>
    <message>
        <source>Seconds for Strict-Transport-Security.</source>
        <translation>Sekunden für Strict-Transport-Security.</translation>
    </message>
    <message>
        <source>For Strict-Transport-Security.</source>
        <translation>Für Strict-Transport-Security.</translation>
    </message>
    <message>
        <source>One address that spreads traffic over servers.</source>
        <translation>Eine Adresse, die Verkehr auf Server verteilt.</translation>
    </message>
    <message>
        <source>Where its address comes from.</source>
        <translation>Woher seine Adresse kommt.</translation>
    </message>
    <message>
        <source>In place of a subnet: the cloud picks one.</source>
        <translation>Anstelle eines Subnetzes: Die Cloud wählt eines.</translation>
    </message>
    <message>
        <source>In place of a subnet: a port that holds its address.</source>
        <translation>Anstelle eines Subnetzes: ein Port, der seine Adresse trägt.</translation>
    </message>
    <message>
        <source>By default the cloud picks.</source>
        <translation>Standardmäßig wählt die Cloud.</translation>
    </message>
    <message>
        <source>Addresses on other subnets of the same network.</source>
        <translation>Adressen in anderen Subnetzen desselben Netzwerks.</translation>
    </message>
    <message>
        <source>In place of the group that Octavia keeps. From 2025.1.</source>
        <translation>Anstelle der Gruppe, die Octavia führt. Ab 2025.1.</translation>
    </message>
    <message>
        <source>Such as amphora or ovn.</source>
        <translation>Etwa amphora oder ovn.</translation>
    </message>
    <message>
        <source>The ID of one of Octavia&apos;s flavors.</source>
        <translation>Die ID eines Octavia-Flavors.</translation>
    </message>
    <message>
        <source>One of Octavia&apos;s zones.</source>
        <translation>Eine Zone von Octavia.</translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s QoS extension.</source>
        <translation>Braucht die QoS-Erweiterung der Cloud.</translation>
    </message>
    <message>
        <source>Its fixed address.</source>
        <translation>Seine feste Adresse.</translation>
    </message>
    <message>
        <source>The port that a floating address can lead to.</source>
        <translation>Der Port, zu dem eine Floating IP führen kann.</translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the server.</source>
        <translation>In GiB. Es wächst im Bestand; eine kleinere Größe ersetzt den Server.</translation>
    </message>
    <message>
        <source>In place of the server&apos;s image.</source>
        <translation>Anstelle des Images des Servers.</translation>
    </message>
    <message>
        <source>In place of all else: a volume that outlives the server.</source>
        <translation>Anstelle alles anderen: ein Volume, das den Server überdauert.</translation>
    </message>
    <message>
        <source>A size makes a root volume from the image, which grows in place and goes with the server; another image then replaces both. A volume&apos;s key boots from that volume, which stays. Expressions can read its id.</source>
        <translation>Eine Größe erzeugt aus dem Image ein Root-Volume, das im Bestand wächst und mit dem Server gelöscht wird; ein anderes Image ersetzt dann beide. Der Schlüssel eines Volumes bootet von diesem Volume, das bestehen bleibt. Ausdrücke können seine id lesen.</translation>
    </message>
    <message>
        <source>A size of server. It can only be looked up, with &quot;existing&quot;.</source>
        <translation>Eine Servergröße. Sie lässt sich nur nachschlagen, mit „existing“.</translation>
    </message>
    <message>
        <source>As the cloud&apos;s operator chose it.</source>
        <translation>Wie vom Betreiber der Cloud gewählt.</translation>
    </message>
    <message>
        <source>How many processors.</source>
        <translation>Anzahl der Prozessoren.</translation>
    </message>
    <message>
        <source>Memory, in MiB.</source>
        <translation>Arbeitsspeicher, in MiB.</translation>
    </message>
    <message>
        <source>The root disk, in GiB.</source>
        <translation>Die Root-Disk, in GiB.</translation>
    </message>
    <message>
        <source>A second disk, in GiB.</source>
        <translation>Eine zweite Disk, in GiB.</translation>
    </message>
    <message>
        <source>By default the stack&apos;s name, the key and the index.</source>
        <translation>Standard: Name des Stacks, Schlüssel und Index.</translation>
    </message>
    <message>
        <source>Free text.</source>
        <translation>Freier Text.</translation>
    </message>
    <message>
        <source>Tags that others add are left alone.</source>
        <translation>Tags, die andere hinzufügen, bleiben unberührt.</translation>
    </message>
    <message>
        <source>Keys that others add are left alone.</source>
        <translation>Schlüssel, die andere hinzufügen, bleiben unberührt.</translation>
    </message>
    <message>
        <source>False switches it off.</source>
        <translation>false schaltet es aus.</translation>
    </message>
    <message>
        <source>A public key for new servers. It belongs to the user, not to the project.</source>
        <translation>Ein öffentlicher Schlüssel für neue Server. Er gehört dem Benutzer, nicht dem Projekt.</translation>
    </message>
    <message>
        <source>In OpenSSH&apos;s format. Without it a key is generated and used for SSH. Running servers keep the key that they were built with.</source>
        <translation>Im Format von OpenSSH. Ohne ihn wird ein Schlüssel erzeugt und für SSH genutzt. Laufende Server behalten den Schlüssel, mit dem sie gebaut wurden.</translation>
    </message>
    <message>
        <source>As the cloud computes it.</source>
        <translation>Wie von der Cloud berechnet.</translation>
    </message>
    <message>
        <source>Of a generated key, in OpenSSH&apos;s format.</source>
        <translation>Eines erzeugten Schlüssels, im Format von OpenSSH.</translation>
    </message>
    <message>
        <source>Keeps its servers together or apart.</source>
        <translation>Hält ihre Server zusammen oder getrennt.</translation>
    </message>
    <message>
        <source>The soft ones give way when they cannot be met.</source>
        <translation>Die soft-Varianten geben nach, wenn sie nicht erfüllbar sind.</translation>
    </message>
    <message>
        <source>Only with anti-affinity.</source>
        <translation>Nur mit anti-affinity.</translation>
    </message>
    <message>
        <source>Lets a program log in to this project as you. Keystone lets none make another unless it is unrestricted.</source>
        <translation>Damit meldet sich ein Programm in Ihrem Namen an diesem Projekt an. Keystone lässt nur ein uneingeschränktes weitere erstellen.</translation>
    </message>
    <message>
        <source>By default all that you have in the project.</source>
        <translation>Standard: alle, die Sie im Projekt haben.</translation>
    </message>
    <message>
        <source>Such as 2030-01-31, in UTC. By default never.</source>
        <translation>Etwa 2030-01-31, in UTC. Standard: nie.</translation>
    </message>
    <message>
        <source>The only requests that it may make. By default any.</source>
        <translation>Die einzigen Anfragen, die es stellen darf. Standard: alle.</translation>
    </message>
    <message>
        <source>Whether it may make further credentials and trusts.</source>
        <translation>Ob es weitere Credentials und Trusts erstellen darf.</translation>
    </message>
    <message>
        <source>Sensitive. Only the state has it, encrypted.</source>
        <translation>Vertraulich. Nur der State hat es, verschlüsselt.</translation>
    </message>
    <message>
        <source>A domain that the cloud&apos;s name servers answer for.</source>
        <translation>Eine Domain, für die die Nameserver der Cloud antworten.</translation>
    </message>
    <message>
        <source>The domain, such as example.org.</source>
        <translation>Die Domain, etwa example.org.</translation>
    </message>
    <message>
        <source>Of whoever looks after it.</source>
        <translation>Der Person, die sie betreut.</translation>
    </message>
    <message>
        <source>Seconds for which its records may be cached.</source>
        <translation>Sekunden, die ihre Records im Cache bleiben dürfen.</translation>
    </message>
    <message>
        <source>By default PRIMARY.</source>
        <translation>Standard: PRIMARY.</translation>
    </message>
    <message>
        <source>The servers that a secondary zone is copied from.</source>
        <translation>Die Server, von denen eine sekundäre Zone kopiert wird.</translation>
    </message>
    <message>
        <source>Hints for choosing its name servers.</source>
        <translation>Hinweise zur Wahl ihrer Nameserver.</translation>
    </message>
    <message>
        <source>The zone.</source>
        <translation>Die Zone.</translation>
    </message>
    <message>
        <source>The records of one name and type.</source>
        <translation>Die Records eines Namens und Typs.</translation>
    </message>
    <message>
        <source>Such as www, www.example.org, or &quot;@&quot; for the zone itself.</source>
        <translation>Etwa www, www.example.org oder &quot;@&quot; für die Zone selbst.</translation>
    </message>
    <message>
        <source>What its records are.</source>
        <translation>Der Typ seiner Records.</translation>
    </message>
    <message>
        <source>Their data. Quotes and final dots are added where needed.</source>
        <translation>Ihre Daten. Anführungszeichen und Schlusspunkte werden bei Bedarf ergänzt.</translation>
    </message>
    <message>
        <source>Seconds for which they may be cached; by default the zone&apos;s.</source>
        <translation>Sekunden, die sie im Cache bleiben dürfen; Standard: wie die Zone.</translation>
    </message>
    <message>
        <source>The server or host to install it on.</source>
        <translation>Der Server oder Host, auf dem installiert wird.</translation>
    </message>
    <message>
        <source>A Docker daemon, installed over SSH.</source>
        <translation>Ein Docker-Daemon, über SSH installiert.</translation>
    </message>
    <message>
        <source>By default Docker chooses.</source>
        <translation>Standardmäßig wählt Docker.</translation>
    </message>
    <message>
        <source>A script that installs Docker, in place of the distribution&apos;s package.</source>
        <translation>Ein Skript, das Docker installiert, anstelle des Pakets der Distribution.</translation>
    </message>
    <message>
        <source>Web addresses of mirrors for images.</source>
        <translation>Webadressen von Spiegeln für Images.</translation>
    </message>
    <message>
        <source>For containers. By default that of the host&apos;s network.</source>
        <translation>Für Container. Standard: die des Host-Netzwerks.</translation>
    </message>
    <message>
        <source>Listens here, usually 2376, for clients with its certificate.</source>
        <translation>Lauscht hier, meist auf 2376, für Clients mit seinem Zertifikat.</translation>
    </message>
    <message>
        <source>More names and addresses for the daemon&apos;s certificate.</source>
        <translation>Weitere Namen und Adressen für das Zertifikat des Daemons.</translation>
    </message>
    <message>
        <source>Tells several swarms apart.</source>
        <translation>Unterscheidet mehrere Swarms.</translation>
    </message>
    <message>
        <source>Joins the stack&apos;s swarm as a manager or a worker.</source>
        <translation>Tritt dem Swarm des Stacks als Manager oder Worker bei.</translation>
    </message>
    <message>
        <source>For DOCKER_HOST.</source>
        <translation>Für DOCKER_HOST.</translation>
    </message>
    <message>
        <source>As the daemon tells it.</source>
        <translation>Laut Daemon.</translation>
    </message>
    <message>
        <source>With tls_port, in PEM.</source>
        <translation>Mit tls_port, in PEM.</translation>
    </message>
    <message>
        <source>Who logs in, such as debian or ubuntu.</source>
        <translation>Wer sich anmeldet, etwa debian oder ubuntu.</translation>
    </message>
    <message>
        <source>By default 22.</source>
        <translation>Standard: 22.</translation>
    </message>
    <message>
        <source>A private key&apos;s path. By default the generated key, the agent, then the usual files.</source>
        <translation>Der Pfad eines privaten Schlüssels. Standard: der erzeugte Schlüssel, der Agent, dann die üblichen Dateien.</translation>
    </message>
    <message>
        <source>For the login, and for sudo if it asks.</source>
        <translation>Für die Anmeldung, und für sudo, falls es fragt.</translation>
    </message>
    <message>
        <source>The public key that it must show; one a line.</source>
        <translation>Der öffentliche Schlüssel, den er zeigen muss; einer je Zeile.</translation>
    </message>
    <message>
        <source>The bastion through which it is reached.</source>
        <translation>Die Bastion, über die er erreicht wird.</translation>
    </message>
    <message>
        <source>How to log in. A change touches nothing by itself.</source>
        <translation>Wie die Anmeldung erfolgt. Eine Änderung allein bewirkt nichts.</translation>
    </message>
    <message>
        <source>A machine that exists already, in any cloud or none.</source>
        <translation>Eine Maschine, die schon existiert, in beliebiger Cloud oder keiner.</translation>
    </message>
    <message>
        <source>An address, a name, or a Host of ~/.ssh/config. Another one means another machine.</source>
        <translation>Eine Adresse, ein Name oder ein Host aus ~/.ssh/config. Eine andere bedeutet eine andere Maschine.</translation>
    </message>
    <message>
        <source>Its address, as written.</source>
        <translation>Seine Adresse, wie angegeben.</translation>
    </message>
    <message>
        <source>Such as os_distro. Those that others add are left alone.</source>
        <translation>Etwa os_distro. Was andere hinzufügen, bleibt unberührt.</translation>
    </message>
    <message>
        <source>A disk image, uploaded from this machine. A server or volume names it by its key.</source>
        <translation>Ein Disk-Image, von diesem Rechner hochgeladen. Ein Server oder Volume nennt es mit seinem Schlüssel.</translation>
    </message>
    <message>
        <source>Its path. Other content replaces the image; another path does not.</source>
        <translation>Sein Pfad. Ein anderer Inhalt ersetzt das Image, ein anderer Pfad nicht.</translation>
    </message>
    <message>
        <source>By default what the file&apos;s header says, or else raw.</source>
        <translation>Standard: was der Header der Datei sagt, sonst raw.</translation>
    </message>
    <message>
        <source>The smallest disk that it boots from, in GiB.</source>
        <translation>Die kleinste Disk, von der es bootet, in GiB.</translation>
    </message>
    <message>
        <source>The least memory that it boots with, in MiB.</source>
        <translation>Der kleinste Arbeitsspeicher, mit dem es bootet, in MiB.</translation>
    </message>
    <message>
        <source>A shared image is seen only by the projects that it is shared with.</source>
        <translation>Ein geteiltes Image sehen nur die Projekte, mit denen es geteilt ist.</translation>
    </message>
    <message>
        <source>By default bare.</source>
        <translation>Standard: bare.</translation>
    </message>
    <message>
        <source>The size of its data.</source>
        <translation>Die Größe seiner Daten.</translation>
    </message>
    <message>
        <source>The MD5 of its data.</source>
        <translation>Der MD5-Hash seiner Daten.</translation>
    </message>
    <message>
        <source>The ID of the project that it belongs to.</source>
        <translation>Die ID des Projekts, dem es gehört.</translation>
    </message>
    <message>
        <source>As Glance tells it.</source>
        <translation>Laut Glance.</translation>
    </message>
    <message>
        <source>The pods&apos; addresses. Another range means a new cluster.</source>
        <translation>Die Adressen der Pods. Ein anderer Bereich bedeutet einen neuen Cluster.</translation>
    </message>
    <message>
        <source>The text of a manifest, in place of Flannel&apos;s.</source>
        <translation>Der Text eines Manifests, anstelle dessen von Flannel.</translation>
    </message>
    <message>
        <source>A manifest&apos;s path on the control plane, or its web address.</source>
        <translation>Der Pfad eines Manifests auf der Control Plane, oder seine Webadresse.</translation>
    </message>
    <message>
        <source>By default Flannel on 10.244.0.0/16.</source>
        <translation>Standard: Flannel auf 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>Keystone, as the nodes reach it.</source>
        <translation>Keystone, wie die Knoten es erreichen.</translation>
    </message>
    <message>
        <source>Best given by a sensitive variable.</source>
        <translation>Am besten über eine vertrauliche Variable.</translation>
    </message>
    <message>
        <source>The cloud&apos;s private authority, in PEM.</source>
        <translation>Die private CA der Cloud, in PEM.</translation>
    </message>
    <message>
        <source>More of cloud.conf, by section.</source>
        <translation>Weiteres für cloud.conf, nach Abschnitt.</translation>
    </message>
    <message>
        <source>The controller&apos;s manifest, in place of upstream&apos;s.</source>
        <translation>Das Manifest des Controllers, anstelle des Upstream-Manifests.</translation>
    </message>
    <message>
        <source>Runs OpenStack&apos;s cloud controller. To add or remove it means a new cluster.</source>
        <translation>Betreibt den Cloud-Controller von OpenStack. Hinzufügen oder Entfernen bedeutet einen neuen Cluster.</translation>
    </message>
    <message>
        <source>Servers and hosts.</source>
        <translation>Server und Hosts.</translation>
    </message>
    <message>
        <source>For each of these nodes.</source>
        <translation>Für jeden dieser Knoten.</translation>
    </message>
    <message>
        <source>Each as key=value:NoSchedule.</source>
        <translation>Jeweils als key=value:NoSchedule.</translation>
    </message>
    <message>
        <source>A cluster built with kubeadm and containerd, over SSH.</source>
        <translation>Ein Cluster, mit kubeadm und containerd über SSH gebaut.</translation>
    </message>
    <message>
        <source>One or three machines.</source>
        <translation>Eine oder drei Maschinen.</translation>
    </message>
    <message>
        <source>One that is taken out is drained first.</source>
        <translation>Wer entfernt wird, wird zuvor geleert (drain).</translation>
    </message>
    <message>
        <source>Such as 1.34 or 1.34.2. It can rise by one minor version at a time.</source>
        <translation>Etwa 1.34 oder 1.34.2. Sie kann jeweils um eine Minor-Version steigen.</translation>
    </message>
    <message>
        <source>By default upstream; system is the node&apos;s own repositories.</source>
        <translation>Standard: upstream; system sind die eigenen Repositorys des Knotens.</translation>
    </message>
    <message>
        <source>Where the control plane&apos;s images come from.</source>
        <translation>Woher die Images der Control Plane kommen.</translation>
    </message>
    <message>
        <source>A load balancer or name for the kubeconfig. By default a floating address of the control plane.</source>
        <translation>Ein Load Balancer oder Name für die kubeconfig. Standard: eine Floating IP der Control Plane.</translation>
    </message>
    <message>
        <source>More settings, under kinds such as ClusterConfiguration.</source>
        <translation>Weitere Einstellungen, unter Arten wie ClusterConfiguration.</translation>
    </message>
    <message>
        <source>The API server, as this machine reaches it.</source>
        <translation>Der API-Server, wie dieser Rechner ihn erreicht.</translation>
    </message>
    <message>
        <source>An administrator&apos;s, for use from this machine.</source>
        <translation>Die eines Administrators, zur Nutzung von diesem Rechner.</translation>
    </message>
    <message>
        <source>Servers, groups of servers, or addresses.</source>
        <translation>Server, Gruppen von Servern oder Adressen.</translation>
    </message>
    <message>
        <source>The port that members serve on; by default the listener&apos;s.</source>
        <translation>Der Dienst-Port der Mitglieder; Standard: der des Listeners.</translation>
    </message>
    <message>
        <source>How members are checked.</source>
        <translation>Wie die Mitglieder geprüft werden.</translation>
    </message>
    <message>
        <source>Settings of its pool.</source>
        <translation>Einstellungen seines Pools.</translation>
    </message>
    <message>
        <source>Each may also have `members`, `member_port`, `monitor` and `pool`.</source>
        <translation>Jeder kann auch `members`, `member_port`, `monitor` und `pool` haben.</translation>
    </message>
    <message>
        <source>By default password, the only one that is sensitive.</source>
        <translation>Standard: password, der einzige vertrauliche Typ.</translation>
    </message>
    <message>
        <source>In characters. By default 24 for a password, and 8 for a string or hex.</source>
        <translation>In Zeichen. Standard: 24 für password, 8 für string oder hex.</translation>
    </message>
    <message>
        <source>Adds punctuation. A password has letters and digits, a string small letters and digits.</source>
        <translation>Fügt Sonderzeichen hinzu. password hat Buchstaben und Ziffern, string Kleinbuchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>What a password or string is drawn from, in place of those.</source>
        <translation>Woraus password oder string stattdessen gezogen wird.</translation>
    </message>
    <message>
        <source>The lowest integer. By default 0.</source>
        <translation>Die kleinste ganze Zahl. Standard: 0.</translation>
    </message>
    <message>
        <source>The highest integer.</source>
        <translation>Die größte ganze Zahl.</translation>
    </message>
    <message>
        <source>Any values. When they change, a new value is drawn.</source>
        <translation>Beliebige Werte. Ändern sie sich, wird ein neuer Wert gezogen.</translation>
    </message>
    <message>
        <source>A value that is drawn once and kept in the state.</source>
        <translation>Ein Wert, der einmal gezogen wird und im State bleibt.</translation>
    </message>
    <message>
        <source>What was drawn.</source>
        <translation>Was gezogen wurde.</translation>
    </message>
    <message>
        <source>A file on the computer that applies the stack.</source>
        <translation>Eine Datei auf dem Rechner, der den Stack anwendet.</translation>
    </message>
    <message>
        <source>Missing folders are made.</source>
        <translation>Fehlende Ordner werden angelegt.</translation>
    </message>
    <message>
        <source>The text, written as UTF-8.</source>
        <translation>Der Text, als UTF-8 geschrieben.</translation>
    </message>
    <message>
        <source>In octal. By default 0644, or 0600 if the content is sensitive.</source>
        <translation>Oktal. Standard: 0644, bei vertraulichem Inhalt 0600.</translation>
    </message>
    <message>
        <source>Allows it to replace a file that this stack did not write.</source>
        <translation>Erlaubt, eine Datei zu ersetzen, die nicht von diesem Stack stammt.</translation>
    </message>
    <message>
        <source>A private layer-2 network.</source>
        <translation>Ein privates Layer-2-Netzwerk.</translation>
    </message>
    <message>
        <source>The largest packet, in bytes.</source>
        <translation>Das größte Paket, in Bytes.</translation>
    </message>
    <message>
        <source>Whether new ports filter their traffic.</source>
        <translation>Ob neue Ports ihren Verkehr filtern.</translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s DNS integration.</source>
        <translation>Braucht die DNS-Integration der Cloud.</translation>
    </message>
    <message>
        <source>Zones for its DHCP agents.</source>
        <translation>Zonen für seine DHCP-Agenten.</translation>
    </message>
    <message>
        <source>A range of addresses on a network.</source>
        <translation>Ein Adressbereich in einem Netzwerk.</translation>
    </message>
    <message>
        <source>The network that it is on.</source>
        <translation>Das zugehörige Netzwerk.</translation>
    </message>
    <message>
        <source>The range, such as 10.0.0.0/24 or fd00:1::/64.</source>
        <translation>Der Bereich, etwa 10.0.0.0/24 oder fd00:1::/64.</translation>
    </message>
    <message>
        <source>The router&apos;s address, or &quot;none&quot;. By default the first address.</source>
        <translation>Die Adresse des Routers, oder „none“. Standard: die erste Adresse.</translation>
    </message>
    <message>
        <source>Name servers, in order.</source>
        <translation>Nameserver, der Reihe nach.</translation>
    </message>
    <message>
        <source>Whether servers get their addresses by DHCP.</source>
        <translation>Ob Server ihre Adressen per DHCP bekommen.</translation>
    </message>
    <message>
        <source>The parts of the range that the cloud hands out.</source>
        <translation>Die Teile des Bereichs, die die Cloud vergibt.</translation>
    </message>
    <message>
        <source>Routes that DHCP gives to servers.</source>
        <translation>Routen, die DHCP den Servern gibt.</translation>
    </message>
    <message>
        <source>How servers get IPv6 addresses.</source>
        <translation>Wie Server IPv6-Adressen bekommen.</translation>
    </message>
    <message>
        <source>What the router advertises.</source>
        <translation>Was der Router ankündigt.</translation>
    </message>
    <message>
        <source>4 or 6.</source>
        <translation>4 oder 6.</translation>
    </message>
    <message>
        <source>Further addresses or ranges that it may send from.</source>
        <translation>Weitere Adressen oder Bereiche, von denen er senden darf.</translation>
    </message>
    <message>
        <source>A network interface that outlives the server it is given to.</source>
        <translation>Eine Netzwerkschnittstelle, die ihren Server überdauert.</translation>
    </message>
    <message>
        <source>Its addresses. By default the cloud picks.</source>
        <translation>Seine Adressen. Standardmäßig wählt die Cloud.</translation>
    </message>
    <message>
        <source>By default the project&apos;s default group.</source>
        <translation>Standard: die Standardgruppe des Projekts.</translation>
    </message>
    <message>
        <source>False turns off security groups and anti-spoofing.</source>
        <translation>false schaltet Sicherheitsgruppen und Anti-Spoofing aus.</translation>
    </message>
    <message>
        <source>Its first address, IPv4 before IPv6.</source>
        <translation>Seine erste Adresse, IPv4 vor IPv6.</translation>
    </message>
    <message>
        <source>Its first IPv4 address, or null.</source>
        <translation>Seine erste IPv4-Adresse, oder null.</translation>
    </message>
    <message>
        <source>Its first IPv6 address, or null.</source>
        <translation>Seine erste IPv6-Adresse, oder null.</translation>
    </message>
    <message>
        <source>Its hardware address.</source>
        <translation>Seine Hardware-Adresse.</translation>
    </message>
    <message>
        <source>In octal, such as 0644.</source>
        <translation>Oktal, etwa 0644.</translation>
    </message>
    <message>
        <source>Commands for the host&apos;s shell. The first that fails stops them.</source>
        <translation>Befehle für die Shell des Hosts. Der erste Fehler beendet sie.</translation>
    </message>
    <message>
        <source>A file here, to run on the host.</source>
        <translation>Eine lokale Datei, die auf dem Host ausgeführt wird.</translation>
    </message>
    <message>
        <source>A file or a folder here.</source>
        <translation>Eine lokale Datei oder ein lokaler Ordner.</translation>
    </message>
    <message>
        <source>The file&apos;s text, in place of &quot;from&quot;.</source>
        <translation>Der Text der Datei, anstelle von „from“.</translation>
    </message>
    <message>
        <source>Its path on the host.</source>
        <translation>Der Pfad auf dem Host.</translation>
    </message>
    <message>
        <source>Copies a file or a folder to the host.</source>
        <translation>Kopiert eine Datei oder einen Ordner auf den Host.</translation>
    </message>
    <message>
        <source>A file on the host.</source>
        <translation>Eine Datei auf dem Host.</translation>
    </message>
    <message>
        <source>Its path here.</source>
        <translation>Ihr lokaler Pfad.</translation>
    </message>
    <message>
        <source>Copies a file from the host.</source>
        <translation>Kopiert eine Datei vom Host.</translation>
    </message>
    <message>
        <source>A TCP port that the host listens on.</source>
        <translation>Ein TCP-Port, auf dem der Host lauscht.</translation>
    </message>
    <message>
        <source>A path that exists.</source>
        <translation>Ein Pfad, der existiert.</translation>
    </message>
    <message>
        <source>A Unix socket&apos;s path.</source>
        <translation>Der Pfad eines Unix-Sockets.</translation>
    </message>
    <message>
        <source>A command that succeeds.</source>
        <translation>Ein Befehl, der gelingt.</translation>
    </message>
    <message>
        <source>A web address that answers the host without an error.</source>
        <translation>Eine Webadresse, die dem Host ohne Fehler antwortet.</translation>
    </message>
    <message>
        <source>Waits until one condition holds on the host.</source>
        <translation>Wartet, bis auf dem Host eine Bedingung erfüllt ist.</translation>
    </message>
    <message>
        <source>Reboots the host, and goes on when it is back.</source>
        <translation>Startet den Host neu und fährt fort, wenn er wieder da ist.</translation>
    </message>
    <message>
        <source>Commands for this machine, in the stack&apos;s folder.</source>
        <translation>Befehle für diesen Rechner, im Ordner des Stacks.</translation>
    </message>
    <message>
        <source>What to call the step.</source>
        <translation>Der Name des Schritts.</translation>
    </message>
    <message>
        <source>Runs it as root.</source>
        <translation>Führt ihn als root aus.</translation>
    </message>
    <message>
        <source>Variables. Their values stay text.</source>
        <translation>Variablen. Ihre Werte bleiben Text.</translation>
    </message>
    <message>
        <source>For each try, such as 90s. By default 30m, and 10m for waiting.</source>
        <translation>Je Versuch, etwa 90s. Standard: 30m, beim Warten 10m.</translation>
    </message>
    <message>
        <source>How many more tries a failure gets.</source>
        <translation>Wie viele weitere Versuche nach einem Fehler folgen.</translation>
    </message>
    <message>
        <source>By default a failure stops this host&apos;s steps.</source>
        <translation>Standardmäßig beendet ein Fehler die Schritte dieses Hosts.</translation>
    </message>
    <message>
        <source>Keeps what it prints in &quot;results&quot;, under this name.</source>
        <translation>Speichert seine Ausgabe unter diesem Namen in „results“.</translation>
    </message>
    <message>
        <source>Hides what it prints, and makes what it captures a secret.</source>
        <translation>Verbirgt seine Ausgabe und macht das Erfasste zum Secret.</translation>
    </message>
    <message>
        <source>Any values. When they change, the steps run again.</source>
        <translation>Beliebige Werte. Ändern sie sich, laufen die Schritte erneut.</translation>
    </message>
    <message>
        <source>Steps that run once on each host, over SSH.</source>
        <translation>Schritte, die über SSH einmal auf jedem Host laufen.</translation>
    </message>
    <message>
        <source>Servers and hosts. They run in parallel.</source>
        <translation>Server und Hosts. Sie laufen parallel.</translation>
    </message>
    <message>
        <source>In order. In them, &quot;self&quot; is the host.</source>
        <translation>Der Reihe nach. Darin ist „self“ der Host.</translation>
    </message>
    <message>
        <source>Steps for when a host, or this resource, goes.</source>
        <translation>Schritte für den Fall, dass ein Host oder diese Ressource entfällt.</translation>
    </message>
    <message>
        <source>What was captured, by the host&apos;s address and then by name.</source>
        <translation>Das Erfasste, nach Adresse des Hosts und dann nach Name.</translation>
    </message>
    <message>
        <source>A static route. Those that others add to the router are left alone.</source>
        <translation>Eine statische Route. Was andere dem Router hinzufügen, bleibt unberührt.</translation>
    </message>
    <message>
        <source>The router.</source>
        <translation>Der Router.</translation>
    </message>
    <message>
        <source>The range that it leads to.</source>
        <translation>Der Bereich, zu dem sie führt.</translation>
    </message>
    <message>
        <source>An address on one of the router&apos;s subnets.</source>
        <translation>Eine Adresse in einem Subnetz des Routers.</translation>
    </message>
    <message>
        <source>Joins subnets to each other and to an external network.</source>
        <translation>Verbindet Subnetze miteinander und mit einem externen Netz.</translation>
    </message>
    <message>
        <source>Its way out.</source>
        <translation>Sein Weg nach außen.</translation>
    </message>
    <message>
        <source>The subnets that it routes.</source>
        <translation>Die Subnetze, die er routet.</translation>
    </message>
    <message>
        <source>Static routes.</source>
        <translation>Statische Routen.</translation>
    </message>
    <message>
        <source>Zones for its agents.</source>
        <translation>Zonen für seine Agenten.</translation>
    </message>
    <message>
        <source>Its address on the external network.</source>
        <translation>Seine Adresse im externen Netz.</translation>
    </message>
    <message>
        <source>Puts a router on a subnet.</source>
        <translation>Hängt einen Router an ein Subnetz.</translation>
    </message>
    <message>
        <source>The router takes its gateway address.</source>
        <translation>Der Router nimmt dessen Gateway-Adresse.</translation>
    </message>
    <message>
        <source>In place of a subnet. Removing the interface deletes the port.</source>
        <translation>Anstelle eines Subnetzes. Das Entfernen der Schnittstelle löscht den Port.</translation>
    </message>
    <message>
        <source>A public address that can move between servers.</source>
        <translation>Eine öffentliche Adresse, die zwischen Servern wechseln kann.</translation>
    </message>
    <message>
        <source>The external network that it comes from.</source>
        <translation>Das externe Netz, aus dem sie kommt.</translation>
    </message>
    <message>
        <source>The server whose first port it leads to.</source>
        <translation>Der Server, zu dessen erstem Port sie führt.</translation>
    </message>
    <message>
        <source>The pool&apos;s subnet to take it from.</source>
        <translation>Das Subnetz des Pools, aus dem sie kommen soll.</translation>
    </message>
    <message>
        <source>The public address.</source>
        <translation>Die öffentliche Adresse.</translation>
    </message>
    <message>
        <source>Leads a floating address to a server or port.</source>
        <translation>Führt eine Floating IP zu einem Server oder Port.</translation>
    </message>
    <message>
        <source>The address.</source>
        <translation>Die Adresse.</translation>
    </message>
    <message>
        <source>Which address it leads to, where there are several.</source>
        <translation>Zu welcher Adresse sie führt, wenn es mehrere gibt.</translation>
    </message>
    <message>
        <source>tcp, udp, icmp, or a name or number. By default any.</source>
        <translation>tcp, udp, icmp, ein Name oder eine Nummer. Standard: alle.</translation>
    </message>
    <message>
        <source>22, or 8000-8100. By default all.</source>
        <translation>22 oder 8000-8100. Standard: alle.</translation>
    </message>
    <message>
        <source>By default ingress.</source>
        <translation>Standard: ingress.</translation>
    </message>
    <message>
        <source>The range that ingress may come from.</source>
        <translation>Der Bereich, aus dem eingehender Verkehr kommen darf.</translation>
    </message>
    <message>
        <source>In place of a range.</source>
        <translation>Anstelle eines Bereichs.</translation>
    </message>
    <message>
        <source>The range that egress may go to.</source>
        <translation>Der Bereich, in den ausgehender Verkehr gehen darf.</translation>
    </message>
    <message>
        <source>Follows from a range; IPv4 for a group.</source>
        <translation>Folgt aus einem Bereich; IPv4 bei einer Gruppe.</translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation>Standard: alle.</translation>
    </message>
    <message>
        <source>The group that it is in.</source>
        <translation>Die zugehörige Gruppe.</translation>
    </message>
    <message>
        <source>Lets some traffic through. Equal rules share one object.</source>
        <translation>Lässt bestimmten Verkehr durch. Gleiche Regeln teilen sich ein Objekt.</translation>
    </message>
    <message>
        <source>What it lets through.</source>
        <translation>Was sie durchlässt.</translation>
    </message>
    <message>
        <source>Can change only while the group is unused.</source>
        <translation>Nur änderbar, solange die Gruppe ungenutzt ist.</translation>
    </message>
    <message>
        <source>A virtual machine. A replacement keeps its addresses and data volumes.</source>
        <translation>Eine virtuelle Maschine. Ein Ersatz behält ihre Adressen und Daten-Volumes.</translation>
    </message>
    <message>
        <source>Required, unless the boot volume has a system already. A change rebuilds the server, which wipes its root disk.</source>
        <translation>Erforderlich, außer das Boot-Volume hat schon ein System. Eine Änderung setzt den Server neu auf und löscht dabei seine Root-Disk.</translation>
    </message>
    <message>
        <source>A change resizes the server.</source>
        <translation>Eine Änderung löst einen Resize des Servers aus.</translation>
    </message>
    <message>
        <source>The key that may log in.</source>
        <translation>Der Schlüssel, der sich anmelden darf.</translation>
    </message>
    <message>
        <source>The networks that it joins, or ports that it takes.</source>
        <translation>Die Netzwerke, denen er beitritt, oder Ports, die er übernimmt.</translation>
    </message>
    <message>
        <source>For the networks that it joins. By default the project&apos;s default group.</source>
        <translation>Für die Netzwerke, denen er beitritt. Standard: die Standardgruppe des Projekts.</translation>
    </message>
    <message>
        <source>Where it may be placed.</source>
        <translation>Wo er platziert werden darf.</translation>
    </message>
    <message>
        <source>Text, or a map that becomes cloud-config.</source>
        <translation>Text, oder eine Map, aus der cloud-config wird.</translation>
    </message>
    <message>
        <source>Data volumes.</source>
        <translation>Daten-Volumes.</translation>
    </message>
    <message>
        <source>Gives it metadata and user data on a disk.</source>
        <translation>Gibt ihm Metadaten und User-Data auf einer Disk.</translation>
    </message>
    <message>
        <source>Without it the server starts, and may then be stopped by hand.</source>
        <translation>Ohne Angabe startet der Server und darf dann von Hand gestoppt werden.</translation>
    </message>
    <message>
        <source>A map for Nova&apos;s scheduler, with keys such as different_host.</source>
        <translation>Eine Map für Novas Scheduler, mit Schlüsseln wie different_host.</translation>
    </message>
    <message>
        <source>Its first fixed address.</source>
        <translation>Seine erste feste Adresse.</translation>
    </message>
    <message>
        <source>As Nova tells it.</source>
        <translation>Laut Nova.</translation>
    </message>
    <message>
        <source>For each: name, id, port, mac, ipv4 and ipv6.</source>
        <translation>Jeweils: name, id, port, mac, ipv4 und ipv6.</translation>
    </message>
    <message>
        <source>A disk that outlives servers.</source>
        <translation>Eine Disk, die Server überdauert.</translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the volume.</source>
        <translation>In GiB. Es wächst im Bestand; eine kleinere Größe ersetzt das Volume.</translation>
    </message>
    <message>
        <source>An image to fill it with, so that a server can boot from it.</source>
        <translation>Ein Image als Inhalt, damit ein Server davon booten kann.</translation>
    </message>
    <message>
        <source>A snapshot to restore. Taking a source out of the file changes nothing.</source>
        <translation>Ein Snapshot zum Wiederherstellen. Eine Quelle aus der Datei zu nehmen, ändert nichts.</translation>
    </message>
    <message>
        <source>A volume to copy.</source>
        <translation>Ein Volume zum Kopieren.</translation>
    </message>
    <message>
        <source>As Cinder tells it.</source>
        <translation>Laut Cinder.</translation>
    </message>
    <message>
        <source>A volume&apos;s data at one moment. Cinder deletes no volume that has snapshots.</source>
        <translation>Die Daten eines Volumes zu einem Zeitpunkt. Cinder löscht kein Volume, das Snapshots hat.</translation>
    </message>
    <message>
        <source>If it is attached, the snapshot has what a power cut would leave.</source>
        <translation>Ist es angehängt, enthält der Snapshot, was ein Stromausfall hinterließe.</translation>
    </message>
    <message>
        <source>In GiB.</source>
        <translation>In GiB.</translation>
    </message>
    <message>
        <source>When it was taken, in UTC.</source>
        <translation>Wann er erstellt wurde, in UTC.</translation>
    </message>
    <message>
        <source>Gives a volume to a server.</source>
        <translation>Hängt ein Volume an einen Server.</translation>
    </message>
    <message>
        <source>The server.</source>
        <translation>Der Server.</translation>
    </message>
    <message>
        <source>The volume.</source>
        <translation>Das Volume.</translation>
    </message>
    <message>
        <source>A wish, such as /dev/vdb, which most hypervisors ignore.</source>
        <translation>Ein Wunsch, etwa /dev/vdb, den die meisten Hypervisoren ignorieren.</translation>
    </message>
    <message>
        <source>Unique within a project. Another name is another stack, with objects of its own.</source>
        <translation>Eindeutig im Projekt. Ein anderer Name ist ein anderer Stack mit eigenen Objekten.</translation>
    </message>
    <message>
        <source>Used unless another is chosen.</source>
        <translation>Gilt, wenn keine andere gewählt wird.</translation>
    </message>
    <message>
        <source>Also list(T), map(T) and object({name = T}).</source>
        <translation>Auch list(T), map(T) und object({name = T}).</translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation>Ohne Standard muss ein Wert angegeben werden.</translation>
    </message>
    <message>
        <source>Shown to whoever gives its value.</source>
        <translation>Wird bei der Eingabe des Werts angezeigt.</translation>
    </message>
    <message>
        <source>Masks it in all output and encrypts it in state. A default is still plain text in the file.</source>
        <translation>Maskiert den Wert in jeder Ausgabe und verschlüsselt ihn im State. Ein Standardwert steht weiter im Klartext in der Datei.</translation>
    </message>
    <message>
        <source>The values allowed. By default any.</source>
        <translation>Die erlaubten Werte. Standard: alle.</translation>
    </message>
    <message>
        <source>Such as ${var.size &gt; 0}.</source>
        <translation>Etwa ${var.size &gt; 0}.</translation>
    </message>
    <message>
        <source>Shown if it is false.</source>
        <translation>Wird angezeigt, wenn sie falsch ist.</translation>
    </message>
    <message>
        <source>Conditions that a value must meet.</source>
        <translation>Bedingungen, die ein Wert erfüllen muss.</translation>
    </message>
    <message>
        <source>By default the stack&apos;s.</source>
        <translation>Standard: die des Stacks.</translation>
    </message>
    <message>
        <source>Every apply then asks for a deliberate confirmation.</source>
        <translation>Jedes Anwenden verlangt dann eine bewusste Bestätigung.</translation>
    </message>
    <message>
        <source>Such as ${web.ip}.</source>
        <translation>Etwa ${web.ip}.</translation>
    </message>
    <message>
        <source>Masks it until it is asked for.</source>
        <translation>Maskiert den Wert, bis er abgefragt wird.</translation>
    </message>
    <message>
        <source>A name or ID in the cloud, or {filter: value}. That object is read and never changed.</source>
        <translation>Ein Name oder eine ID in der Cloud, oder {filter: value}. Das Objekt wird gelesen und nie geändert.</translation>
    </message>
    <message>
        <source>How many. Each knows its ${count.index}.</source>
        <translation>Wie viele. Jedes kennt seinen ${count.index}.</translation>
    </message>
    <message>
        <source>[a, b] or a map: one for each ${each.key}.</source>
        <translation>[a, b] oder eine Map: eines je ${each.key}.</translation>
    </message>
    <message>
        <source>Switched off, it is as if it were not in the file.</source>
        <translation>Ausgeschaltet wirkt es, als stünde es nicht in der Datei.</translation>
    </message>
    <message>
        <source>Resources to wait for, beside those that it refers to.</source>
        <translation>Ressourcen, auf die neben den referenzierten gewartet wird.</translation>
    </message>
    <message>
        <source>By default the cloud&apos;s own. A change replaces it.</source>
        <translation>Standard: die der Cloud. Eine Änderung ersetzt das Objekt.</translation>
    </message>
    <message>
        <source>Refuses any plan that would delete, replace or rebuild it.</source>
        <translation>Verweigert jeden Plan, der das Objekt löschen, ersetzen oder neu aufsetzen würde.</translation>
    </message>
    <message>
        <source>Destroy forgets the object and leaves it in the cloud.</source>
        <translation>Der Abbau vergisst das Objekt und lässt es in der Cloud.</translation>
    </message>
    <message>
        <source>How long to wait, such as 90s or 1h30m.</source>
        <translation>Wie lange gewartet wird, etwa 90s oder 1h30m.</translation>
    </message>
    <message>
        <source>Fields that are set only at creation.</source>
        <translation>Felder, die nur beim Erstellen gesetzt werden.</translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation>Wie viele Mitglieder eine unterbrechende Änderung zugleich erfasst.</translation>
    </message>
    <message>
        <source>A replacement is made before the old one is deleted.</source>
        <translation>Der Ersatz wird erstellt, bevor das alte Objekt gelöscht wird.</translation>
    </message>
    <message>
        <source>The ID of an object to take over, in place of making one.</source>
        <translation>Die ID eines Objekts, das übernommen statt erstellt wird.</translation>
    </message>
    <message>
        <source>Text, a number, [a, b], {key: value} or ${...}.</source>
        <translation>Text, eine Zahl, [a, b], {key: value} oder ${...}.</translation>
    </message>
    <message>
        <source>What becomes of a request that meets all its rules.</source>
        <translation>Was mit einer Anfrage geschieht, die alle ihre Regeln erfüllt.</translation>
    </message>
    <message>
        <source>For REDIRECT_TO_POOL: a pool of the same balancer.</source>
        <translation>Für REDIRECT_TO_POOL: ein Pool desselben Load Balancers.</translation>
    </message>
    <message>
        <source>Sends some of a listener&apos;s HTTP requests elsewhere, or refuses them.</source>
        <translation>Leitet manche HTTP-Anfragen eines Listeners um oder weist sie ab.</translation>
    </message>
    <message>
        <source>The listener.</source>
        <translation>Der Listener.</translation>
    </message>
    <message>
        <source>Its place among the listener&apos;s policies, from 1; by default the last.</source>
        <translation>Ihr Platz unter den Richtlinien des Listeners, ab 1; Standard: der letzte.</translation>
    </message>
    <message>
        <source>For REDIRECT_TO_URL.</source>
        <translation>Für REDIRECT_TO_URL.</translation>
    </message>
    <message>
        <source>For REDIRECT_PREFIX: a URL to which the request&apos;s path is added.</source>
        <translation>Für REDIRECT_PREFIX: eine URL, an die der Pfad der Anfrage angehängt wird.</translation>
    </message>
    <message>
        <source>The status of a redirect; by default 302.</source>
        <translation>Der Status einer Umleitung; Standard: 302.</translation>
    </message>
    <message>
        <source>The part of a request that it looks at.</source>
        <translation>Der Teil einer Anfrage, den sie prüft.</translation>
    </message>
    <message>
        <source>How it compares.</source>
        <translation>Wie sie vergleicht.</translation>
    </message>
    <message>
        <source>A condition that a request must meet for a policy to apply.</source>
        <translation>Eine Bedingung, die eine Anfrage erfüllen muss, damit eine Richtlinie greift.</translation>
    </message>
    <message>
        <source>The policy.</source>
        <translation>Die Richtlinie.</translation>
    </message>
    <message>
        <source>What it compares with, such as /api.</source>
        <translation>Womit sie vergleicht, etwa /api.</translation>
    </message>
    <message>
        <source>The name of the header, cookie or certificate&apos;s field.</source>
        <translation>Der Name des Headers, Cookies oder Zertifikatsfelds.</translation>
    </message>
    <message>
        <source>True is met by what does not match.</source>
        <translation>Bei true erfüllt sie, was nicht passt.</translation>
    </message>
    <message>
        <source>Allows or stops some traffic, once a firewall policy lists it.</source>
        <translation>Erlaubt oder stoppt Verkehr, sobald eine Firewall-Richtlinie sie aufführt.</translation>
    </message>
    <message>
        <source>By default deny, which sends no answer.</source>
        <translation>Standard: deny, das keine Antwort sendet.</translation>
    </message>
    <message>
        <source>By default any.</source>
        <translation>Standard: alle.</translation>
    </message>
    <message>
        <source>An address or a range. By default any.</source>
        <translation>Eine Adresse oder ein Bereich. Standard: alle.</translation>
    </message>
    <message>
        <source>Follows from its addresses; else 4.</source>
        <translation>Ergibt sich aus ihren Adressen; sonst 4.</translation>
    </message>
    <message>
        <source>Firewall rules in order. The first that matches decides.</source>
        <translation>Geordnete Firewall-Regeln. Die erste passende entscheidet.</translation>
    </message>
    <message>
        <source>What none of them allows is denied.</source>
        <translation>Was keine von ihnen erlaubt, wird verworfen.</translation>
    </message>
    <message>
        <source>Neutron takes this back when the policy or a rule changes.</source>
        <translation>Neutron nimmt dies zurück, wenn sich die Richtlinie oder eine Regel ändert.</translation>
    </message>
    <message>
        <source>Puts firewall policies on ports. Needs the cloud&apos;s firewall extension.</source>
        <translation>Legt Firewall-Richtlinien auf Ports. Braucht die Firewall-Erweiterung der Cloud.</translation>
    </message>
    <message>
        <source>For what comes in.</source>
        <translation>Für eingehenden Verkehr.</translation>
    </message>
    <message>
        <source>For what goes out.</source>
        <translation>Für ausgehenden Verkehr.</translation>
    </message>
    <message>
        <source>Routers&apos; ports, such as ${uplink.port} of a router_interface.</source>
        <translation>Ports von Routern, etwa ${uplink.port} eines router_interface.</translation>
    </message>
    <message>
        <source>As Neutron told it at the last apply.</source>
        <translation>Wie von Neutron beim letzten Anwenden gemeldet.</translation>
    </message>
    <message>
        <source>Whether every project may use it. Most clouds keep this to administrators.</source>
        <translation>Ob jedes Projekt es nutzen darf. Die meisten Clouds behalten dies Administratoren vor.</translation>
    </message>
    <message>
        <source>Whether routers can use it as their way out.</source>
        <translation>Ob Router es als Weg nach außen nutzen können.</translation>
    </message>
    <message>
        <source>A firewall for ports. It starts with the cloud&apos;s default egress rules.</source>
        <translation>Eine Firewall für Ports. Sie beginnt mit den Egress-Standardregeln der Cloud.</translation>
    </message>
    <message>
        <source>Deletes the rules that it starts with, so that only yours let anything out.</source>
        <translation>Löscht die anfänglichen Regeln, sodass nur Ihre etwas hinauslassen.</translation>
    </message>
    <message>
        <source>True insists on a type that several servers can hold at once.</source>
        <translation>Bei true ist ein Typ nötig, den mehrere Server zugleich nutzen können.</translation>
    </message>
    <message>
        <source>Conditions without which nothing is planned.</source>
        <translation>Bedingungen, ohne die nichts geplant wird.</translation>
    </message>
</context>
<context>
    <name>Stackwright</name>
    <message>
        <source>LEFT OUT: %1. %2</source>
        <translation>AUSGELASSEN: %1. %2</translation>
    </message>
    <message>
        <source>LEFT OUT: %1 (%2). %3</source>
        <translation>AUSGELASSEN: %1 (%2). %3</translation>
    </message>
    <message>
        <source>These are no longer variables: %1</source>
        <translation>Dies sind keine Variablen mehr: %1</translation>
    </message>
    <message>
        <source>Their values are written in. For others, export again with --var or --env.</source>
        <translation>Ihre Werte sind eingesetzt. Für andere exportieren Sie erneut mit --var oder --env.</translation>
    </message>
    <message>
        <source>How many there are rests on a variable that has no value. Give it with --var.</source>
        <translation>Die Anzahl hängt von einer Variable ohne Wert ab. Geben Sie ihn mit --var an.</translation>
    </message>
    <message>
        <source>It rests on a variable that has no value, or is computed from a secret or from what only an apply can tell.</source>
        <translation>Es hängt von einer Variable ohne Wert ab, oder wird aus einem Secret oder aus etwas berechnet, das erst das Anwenden ergibt.</translation>
    </message>
    <message>
        <source>It holds a secret that does not come from a variable.</source>
        <translation>Es enthält ein Secret, das nicht aus einer Variable kommt.</translation>
    </message>
    <message>
        <source>It uses %1, which was left out.</source>
        <translation>Es nutzt %1, was ausgelassen wurde.</translation>
    </message>
    <message>
        <source>Exported by Stackwright from %1.</source>
        <translation>Von Stackwright aus %1 exportiert.</translation>
    </message>
    <message>
        <source>Heat finds what exists by name or ID alone, and cannot read it.</source>
        <translation>Heat findet Vorhandenes nur über Name oder ID und kann es nicht lesen.</translation>
    </message>
    <message>
        <source>Heat does not tell the %1 of a %2.</source>
        <translation>Heat liefert %1 nicht für die Art %2.</translation>
    </message>
    <message>
        <source>One of its keys is computed.</source>
        <translation>Einer seiner Schlüssel wird berechnet.</translation>
    </message>
    <message>
        <source>Heat has no resource like a %1.</source>
        <translation>Heat hat keine Ressource wie %1.</translation>
    </message>
    <message>
        <source>A template is built in one region.</source>
        <translation>Ein Template wird in einer einzigen Region gebaut.</translation>
    </message>
    <message>
        <source>Heat draws only text.</source>
        <translation>Heat zieht nur Text.</translation>
    </message>
    <message>
        <source>%1 has no such property.</source>
        <translation>%1 hat keine solche Eigenschaft.</translation>
    </message>
    <message>
        <source>A resource of Heat&apos;s has no such setting.</source>
        <translation>Eine Heat-Ressource hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Heat&apos;s constraints take no expression.</source>
        <translation>Die Constraints von Heat nehmen keinen Ausdruck.</translation>
    </message>
    <message>
        <source>The provider cannot look up a %1 by its %2.</source>
        <translation>Der Provider kann die Art %1 nicht über %2 nachschlagen.</translation>
    </message>
    <message>
        <source>The provider does not tell the %1 of a %2.</source>
        <translation>Der Provider liefert %1 nicht für die Art %2.</translation>
    </message>
    <message>
        <source>The provider has no resource like a %1.</source>
        <translation>Der Provider hat keine Ressource wie %1.</translation>
    </message>
    <message>
        <source>The provider has no &quot;%1&quot;.</source>
        <translation>Der Provider hat kein „%1“.</translation>
    </message>
    <message>
        <source>%1 has no such argument.</source>
        <translation>%1 hat kein solches Argument.</translation>
    </message>
    <message>
        <source>Terraform deletes it on a destroy, unless it is first removed from the state.</source>
        <translation>Terraform löscht es bei einem destroy, wenn es nicht zuvor aus dem State entfernt wird.</translation>
    </message>
    <message>
        <source>Terraform changes all members at once.</source>
        <translation>Terraform ändert alle Mitglieder zugleich.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Erlaubt sind: %1.</translation>
    </message>
    <message>
        <source>It is not valid.</source>
        <translation>Es ist nicht gültig.</translation>
    </message>
    <message>
        <source>It uses more than this variable.</source>
        <translation>Es nutzt mehr als diese Variable.</translation>
    </message>
    <message>
        <source>It is written for version 3 of the OpenStack provider.</source>
        <translation>Es ist für Version 3 des OpenStack-Providers geschrieben.</translation>
    </message>
    <message>
        <source>No secret is written out, so Terraform draws a new value.</source>
        <translation>Secrets werden nicht exportiert, daher zieht Terraform einen neuen Wert.</translation>
    </message>
    <message>
        <source>The attribute %1 of &quot;%2&quot; has no counterpart.</source>
        <translation>Das Attribut %1 von „%2“ hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>A module has no ID, and the template of &quot;%1&quot; has no output OS::stack_id.</source>
        <translation>Ein Modul hat keine ID, und das Template von „%1“ hat keine Ausgabe OS::stack_id.</translation>
    </message>
    <message>
        <source>The resource&apos;s name is computed.</source>
        <translation>Der Name der Ressource wird berechnet.</translation>
    </message>
    <message>
        <source>The template has no resource &quot;%1&quot;.</source>
        <translation>Das Template hat keine Ressource „%1“.</translation>
    </message>
    <message>
        <source>It uses &quot;%1&quot;, which is not in the file.</source>
        <translation>Es nutzt „%1“, was nicht in der Datei steht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ID of its own here.</source>
        <translation>„%1“ hat hier keine eigene ID.</translation>
    </message>
    <message>
        <source>The attributes of &quot;%1&quot; cannot be read as a whole.</source>
        <translation>Die Attribute von „%1“ lassen sich nicht als Ganzes lesen.</translation>
    </message>
    <message>
        <source>It has no counterpart.</source>
        <translation>Es hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>Nothing scales the group: its size is &quot;count&quot;.</source>
        <translation>Nichts skaliert die Gruppe: Ihre Größe ist „count“.</translation>
    </message>
    <message>
        <source>A group has no such setting.</source>
        <translation>Eine Gruppe hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Only Heat&apos;s own agents read it.</source>
        <translation>Nur die Agenten von Heat lesen es.</translation>
    </message>
    <message>
        <source>It must be a map.</source>
        <translation>Es muss eine Map sein.</translation>
    </message>
    <message>
        <source>Its property &quot;%1&quot; has no counterpart.</source>
        <translation>Seine Eigenschaft „%1“ hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The nested template has no such parameter.</source>
        <translation>Das verschachtelte Template hat keinen solchen Parameter.</translation>
    </message>
    <message>
        <source>This property of %1 has no counterpart.</source>
        <translation>Diese Eigenschaft von %1 hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>&quot;str_replace&quot; needs a template.</source>
        <translation>„str_replace“ braucht ein Template.</translation>
    </message>
    <message>
        <source>What &quot;str_replace&quot; is to replace is computed.</source>
        <translation>Was „str_replace“ ersetzen soll, wird berechnet.</translation>
    </message>
    <message>
        <source>Only the digests md5, sha1, sha256 and sha512 have a counterpart.</source>
        <translation>Nur die Digests md5, sha1, sha256 und sha512 haben eine Entsprechung.</translation>
    </message>
    <message>
        <source>The parts of &quot;make_url&quot; are computed.</source>
        <translation>Die Teile von „make_url“ werden berechnet.</translation>
    </message>
    <message>
        <source>This template is in CloudFormation&apos;s format, not in HOT</source>
        <translation>Dieses Template hat das Format von CloudFormation, nicht HOT</translation>
    </message>
    <message>
        <source>This file has no &quot;heat_template_version&quot;, so it is not a Heat template</source>
        <translation>Diese Datei hat keine „heat_template_version“ und ist daher kein Heat-Template</translation>
    </message>
    <message>
        <source>Only HOT can be imported.</source>
        <translation>Nur HOT lässt sich importieren.</translation>
    </message>
    <message>
        <source>Name the template itself, and give an environment file with --environment.</source>
        <translation>Nennen Sie das Template selbst, und geben Sie eine Umgebungsdatei mit --environment an.</translation>
    </message>
    <message>
        <source>HOT has no version &quot;%1&quot;</source>
        <translation>HOT hat keine Version „%1“</translation>
    </message>
    <message>
        <source>Use one from 2013-05-23 to 2021-04-16, or its release&apos;s name.</source>
        <translation>Verwenden Sie eine von 2013-05-23 bis 2021-04-16, oder den Namen ihres Releases.</translation>
    </message>
    <message>
        <source>HOT has no such section.</source>
        <translation>HOT hat keinen solchen Abschnitt.</translation>
    </message>
    <message>
        <source>A stack file has no such setting.</source>
        <translation>Eine Stack-Datei hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>It is at a URL, and an import fetches nothing. Download it, and name the file.</source>
        <translation>Es liegt unter einer URL, und ein Import lädt nichts. Laden Sie es herunter, und nennen Sie die Datei.</translation>
    </message>
    <message>
        <source>The template %1 holds itself.</source>
        <translation>Das Template %1 enthält sich selbst.</translation>
    </message>
    <message>
        <source>Templates are nested more than %1 deep here.</source>
        <translation>Templates sind hier tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Its template cannot be read. %1: %2.</source>
        <translation>Sein Template ist nicht lesbar. %1: %2.</translation>
    </message>
    <message>
        <source>Its keys are computed.</source>
        <translation>Seine Schlüssel werden berechnet.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation>Die Länge muss %1 sein.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Der Wert muss %1 sein.</translation>
    </message>
    <message>
        <source>Its items must be among %1.</source>
        <translation>Die Elemente müssen aus %1 stammen.</translation>
    </message>
    <message>
        <source>It must match %1.</source>
        <translation>Der Wert muss zu %1 passen.</translation>
    </message>
    <message>
        <source>It must be %1 more than a multiple of %2.</source>
        <translation>Der Wert muss um %1 größer als ein Vielfaches von %2 sein.</translation>
    </message>
    <message>
        <source>a constraint of parameters.%1</source>
        <translation>ein Constraint von parameters.%1</translation>
    </message>
    <message>
        <source>HOT has no such constraint.</source>
        <translation>HOT hat keinen solchen Constraint.</translation>
    </message>
    <message>
        <source>It has no type that HOT knows.</source>
        <translation>Es hat keinen Typ, den HOT kennt.</translation>
    </message>
    <message>
        <source>A variable has no such setting.</source>
        <translation>Eine Variable hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>The template has no such parameter.</source>
        <translation>Das Template hat keinen solchen Parameter.</translation>
    </message>
    <message>
        <source>The network of the servers for which the template names none</source>
        <translation>Das Netzwerk der Server, für die das Template keines nennt</translation>
    </message>
    <message>
        <source>Its type is missing or computed.</source>
        <translation>Sein Typ fehlt oder wird berechnet.</translation>
    </message>
    <message>
        <source>Nothing waits for a signal to Heat, so what depended on it starts sooner. A provision with &quot;wait_for&quot; can wait over SSH.</source>
        <translation>Nichts wartet auf ein Signal an Heat, daher startet Abhängiges früher. Eine Provisionierung mit „wait_for“ kann über SSH warten.</translation>
    </message>
    <message>
        <source>%1 needs Heat to keep running beside the stack. Set a group&apos;s &quot;count&quot; instead.</source>
        <translation>Für %1 muss Heat neben dem Stack weiterlaufen. Setzen Sie stattdessen „count“ einer Gruppe.</translation>
    </message>
    <message>
        <source>The type %1 is not Heat&apos;s own. Give the file that registers it with --environment.</source>
        <translation>Der Typ %1 gehört nicht zu Heat. Geben Sie die Datei, die ihn registriert, mit --environment an.</translation>
    </message>
    <message>
        <source>There is no kind for %1.</source>
        <translation>Für %1 gibt es keine Art.</translation>
    </message>
    <message>
        <source>Its router is not in this template.</source>
        <translation>Sein Router steht nicht in diesem Template.</translation>
    </message>
    <message>
        <source>Only a configuration of this template with &quot;group: script&quot; can be run over SSH.</source>
        <translation>Nur eine Konfiguration dieses Templates mit „group: script“ lässt sich über SSH ausführen.</translation>
    </message>
    <message>
        <source>It is built in another region or cloud.</source>
        <translation>Es wird in einer anderen Region oder Cloud gebaut.</translation>
    </message>
    <message>
        <source>A group of %1 has no counterpart.</source>
        <translation>Eine Gruppe von %1 hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>There is no Heat to signal to. Its curl_cli became the command &quot;true&quot;, and its address and token empty text.</source>
        <translation>Es gibt kein Heat, das Signale empfängt. Aus curl_cli wurde der Befehl „true“, aus Adresse und Token leerer Text.</translation>
    </message>
    <message>
        <source>It is kept, but the cfn tools that it calls have no Heat to talk to.</source>
        <translation>Es bleibt erhalten, aber die cfn-Werkzeuge, die es aufruft, erreichen kein Heat.</translation>
    </message>
    <message>
        <source>The template leaves the network of &quot;%1&quot; to Nova</source>
        <translation>Das Template überlässt das Netzwerk von „%1“ Nova</translation>
    </message>
    <message>
        <source>Name one in the variable &quot;%1&quot;.</source>
        <translation>Nennen Sie eines in der Variable „%1“.</translation>
    </message>
    <message>
        <source>The boot volume of &quot;%1&quot; is deleted with it, where Heat would leave it behind</source>
        <translation>Das Boot-Volume von „%1“ wird mit gelöscht, während Heat es zurückließe</translation>
    </message>
    <message>
        <source>To keep it, make it a volume of its own with &quot;keep: true&quot;.</source>
        <translation>Um es zu behalten, machen Sie es zu einem eigenen Volume mit „keep: true“.</translation>
    </message>
    <message>
        <source>One of its disks has no size, so it cannot be a volume.</source>
        <translation>Eine seiner Disks hat keine Größe und kann daher kein Volume sein.</translation>
    </message>
    <message>
        <source>Which disks it makes, or boots from, is computed.</source>
        <translation>Welche Disks es erstellt oder von welcher es bootet, wird berechnet.</translation>
    </message>
    <message>
        <source>Its class of characters is computed, or not one of Heat&apos;s.</source>
        <translation>Seine Zeichenklasse wird berechnet oder ist keine von Heat.</translation>
    </message>
    <message>
        <source>Its inputs or actions are computed.</source>
        <translation>Seine Eingaben oder Aktionen werden berechnet.</translation>
    </message>
    <message>
        <source>Steps cannot run on an update alone.</source>
        <translation>Schritte können nicht allein bei einem Update laufen.</translation>
    </message>
    <message>
        <source>A stack is never suspended or resumed, so those actions never run it.</source>
        <translation>Ein Stack wird nie pausiert oder fortgesetzt, daher führen diese Aktionen es nie aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; also names SUSPEND or RESUME</source>
        <translation>„%1“ nennt auch SUSPEND oder RESUME</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; now runs over SSH, not by Heat&apos;s agent</source>
        <translation>Das Skript von „%1“ läuft jetzt über SSH statt über den Agenten von Heat</translation>
    </message>
    <message>
        <source>Its server needs an address that you can reach, a rule for port 22, and perhaps &quot;ssh&quot;.</source>
        <translation>Sein Server braucht eine für Sie erreichbare Adresse, eine Regel für Port 22 und eventuell „ssh“.</translation>
    </message>
    <message>
        <source>Each character is drawn from all that are allowed.</source>
        <translation>Jedes Zeichen wird aus allen erlaubten gezogen.</translation>
    </message>
    <message>
        <source>Its expression would be too long.</source>
        <translation>Sein Ausdruck wäre zu lang.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Es muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Its text would be too long.</source>
        <translation>Sein Text wäre zu lang.</translation>
    </message>
    <message>
        <source>The templates come to more than %1 values.</source>
        <translation>Die Templates ergeben mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>The function %1 has no counterpart.</source>
        <translation>Die Funktion %1 hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The function on line %1 has the wrong number of arguments.</source>
        <translation>Die Funktion in Zeile %1 hat die falsche Anzahl Argumente.</translation>
    </message>
    <message>
        <source>The parameter&apos;s name is computed.</source>
        <translation>Der Name des Parameters wird berechnet.</translation>
    </message>
    <message>
        <source>%1 has no counterpart.</source>
        <translation>%1 hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The template has no parameter &quot;%1&quot;.</source>
        <translation>Das Template hat keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>The template has no condition &quot;%1&quot;.</source>
        <translation>Das Template hat keine Bedingung „%1“.</translation>
    </message>
    <message>
        <source>&quot;if&quot; takes a condition and one or two values.</source>
        <translation>„if“ nimmt eine Bedingung und einen oder zwei Werte.</translation>
    </message>
    <message>
        <source>&quot;repeat&quot; needs &quot;for_each&quot; and &quot;template&quot;.</source>
        <translation>„repeat“ braucht „for_each“ und „template“.</translation>
    </message>
    <message>
        <source>Its YAQL has &quot;%1&quot;, which has no counterpart.</source>
        <translation>Sein YAQL enthält „%1“, was keine Entsprechung hat.</translation>
    </message>
    <message>
        <source>Its YAQL is nested too deeply.</source>
        <translation>Sein YAQL ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Its YAQL is computed.</source>
        <translation>Sein YAQL wird berechnet.</translation>
    </message>
    <message>
        <source>This builds a new cluster with kubeadm. It does not take over one that RKE runs.</source>
        <translation>Dies baut mit kubeadm einen neuen Cluster. Ein von RKE betriebener wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads.</source>
        <translation>Wenden Sie es auf frische Maschinen an, und ziehen Sie die Workloads um.</translation>
    </message>
    <message>
        <source>The oldest that can be built is 1.%1. Give one in the variable &quot;kubernetes_version&quot;.</source>
        <translation>Die älteste mögliche Version ist 1.%1. Geben Sie eine in der Variable „kubernetes_version“ an.</translation>
    </message>
    <message>
        <source>Such as 1.34</source>
        <translation>Etwa 1.34</translation>
    </message>
    <message>
        <source>the node %1</source>
        <translation>der Knoten %1</translation>
    </message>
    <message>
        <source>etcd runs on the control plane, so no node is for it alone.</source>
        <translation>etcd läuft auf der Control Plane, daher gibt es keinen Knoten nur dafür.</translation>
    </message>
    <message>
        <source>A node needs an address and a role.</source>
        <translation>Ein Knoten braucht eine Adresse und eine Rolle.</translation>
    </message>
    <message>
        <source>The cluster has %1 here, not %2.</source>
        <translation>Der Cluster hat hier %1, nicht %2.</translation>
    </message>
    <message>
        <source>the role worker of %1</source>
        <translation>die Rolle worker von %1</translation>
    </message>
    <message>
        <source>The control plane runs pods only in a cluster that has no workers.</source>
        <translation>Die Control Plane führt Pods nur in einem Cluster ohne Worker aus.</translation>
    </message>
    <message>
        <source>Apply these manifests with kubectl once the cluster is there.</source>
        <translation>Wenden Sie diese Manifeste mit kubectl an, sobald der Cluster steht.</translation>
    </message>
    <message>
        <source>These are RKE&apos;s images. Set &quot;image_repository&quot; for a mirror of kubeadm&apos;s.</source>
        <translation>Das sind die Images von RKE. Setzen Sie „image_repository“ für einen Spiegel der kubeadm-Images.</translation>
    </message>
    <message>
        <source>Set &quot;cloud_provider&quot;, which takes an application credential.</source>
        <translation>Setzen Sie „cloud_provider“, das ein Application Credential nimmt.</translation>
    </message>
    <message>
        <source>A node&apos;s name is its host name.</source>
        <translation>Der Name eines Knotens ist sein Hostname.</translation>
    </message>
    <message>
        <source>A node&apos;s address in the cluster is found on the machine.</source>
        <translation>Die Adresse eines Knotens im Cluster wird auf der Maschine ermittelt.</translation>
    </message>
    <message>
        <source>A key is never copied. Save it to a file, and name that in the host&apos;s &quot;ssh&quot;.</source>
        <translation>Ein Schlüssel wird nie kopiert. Speichern Sie ihn in einer Datei, und nennen Sie diese unter „ssh“ des Hosts.</translation>
    </message>
    <message>
        <source>This file has no list of &quot;nodes&quot;, so it is not RKE&apos;s cluster.yml</source>
        <translation>Diese Datei hat keine Liste „nodes“ und ist daher keine cluster.yml von RKE</translation>
    </message>
    <message>
        <source>Name the file that you give to &quot;rke up&quot;.</source>
        <translation>Nennen Sie die Datei, die Sie an „rke up“ übergeben.</translation>
    </message>
    <message>
        <source>A secret was not copied: the variable &quot;%1&quot; stands for it, and has no value</source>
        <translation>Ein Secret wurde nicht kopiert: Die Variable „%1“ steht dafür und hat keinen Wert</translation>
    </message>
    <message>
        <source>Give it with STACKWRIGHT_VAR_%1, or in a file for --var-file.</source>
        <translation>Geben Sie ihn mit STACKWRIGHT_VAR_%1 an, oder in einer Datei für --var-file.</translation>
    </message>
    <message>
        <source>Its value in the source is a secret, and was not copied.</source>
        <translation>Sein Wert in der Quelle ist ein Secret und wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>Stands for a secret of the source, which was not copied.</source>
        <translation>Steht für ein Secret der Quelle, das nicht kopiert wurde.</translation>
    </message>
    <message>
        <source>The file must be a YAML or JSON map</source>
        <translation>Die Datei muss eine YAML- oder JSON-Map sein</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>It must be written as a block.</source>
        <translation>Es muss als Block geschrieben sein.</translation>
    </message>
    <message>
        <source>A dynamic block needs &quot;for_each&quot; and one &quot;content&quot;.</source>
        <translation>Ein dynamic-Block braucht „for_each“ und genau ein „content“.</translation>
    </message>
    <message>
        <source>There is no such setting here.</source>
        <translation>Hier gibt es keine solche Einstellung.</translation>
    </message>
    <message>
        <source>A stack has one login. For another region, set the module&apos;s &quot;region&quot;.</source>
        <translation>Ein Stack hat eine einzige Anmeldung. Für eine andere Region setzen Sie „region“ am Modul.</translation>
    </message>
    <message>
        <source>It refers to %1, which is left out.</source>
        <translation>Es verweist auf %1, was ausgelassen ist.</translation>
    </message>
    <message>
        <source>A stack has one login. Put what belongs to another into a stack of its own.</source>
        <translation>Ein Stack hat eine einzige Anmeldung. Was zu einer anderen gehört, kommt in einen eigenen Stack.</translation>
    </message>
    <message>
        <source>The file with the private key that Terraform logged in with.</source>
        <translation>Die Datei mit dem privaten Schlüssel, mit dem Terraform sich angemeldet hat.</translation>
    </message>
    <message>
        <source>%1 logs in with a key&apos;s text, which an apply now writes to a file.</source>
        <translation>%1 meldet sich mit dem Text eines Schlüssels an, den das Anwenden jetzt in eine Datei schreibt.</translation>
    </message>
    <message>
        <source>If you have the key as a file, name that in &quot;ssh&quot;.</source>
        <translation>Wenn Sie den Schlüssel als Datei haben, nennen Sie diese unter „ssh“.</translation>
    </message>
    <message>
        <source>Steps run over SSH, not WinRM.</source>
        <translation>Schritte laufen über SSH, nicht über WinRM.</translation>
    </message>
    <message>
        <source>Its connection has no host.</source>
        <translation>Seine Verbindung hat keinen Host.</translation>
    </message>
    <message>
        <source>For steps that run here. Nothing logs in to it.</source>
        <translation>Für Schritte, die lokal laufen. Nichts meldet sich dort an.</translation>
    </message>
    <message>
        <source>This file must hold one JSON object.</source>
        <translation>Diese Datei muss genau ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>Check it with &quot;terraform validate&quot;.</source>
        <translation>Prüfen Sie sie mit „terraform validate“.</translation>
    </message>
    <message>
        <source>Blocks are nested deeper than the limit of %1 levels.</source>
        <translation>Blöcke sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The block that starts in line %1 is never closed.</source>
        <translation>Der Block, der in Zeile %1 beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Expected &quot;{&quot; here, or &quot;=&quot; straight after a name.</source>
        <translation>Hier wird „{“ erwartet, oder „=“ direkt nach einem Namen.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 parts.</source>
        <translation>Die Datei hat mehr als die erlaubten %L1 Teile.</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Dieses Anführungszeichen wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>Expected a name here.</source>
        <translation>Hier wird ein Name erwartet.</translation>
    </message>
    <message>
        <source>Correct it; &quot;terraform validate&quot; may say more.</source>
        <translation>Korrigieren Sie das; „terraform validate“ sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>Split the configuration up.</source>
        <translation>Teilen Sie die Konfiguration auf.</translation>
    </message>
    <message>
        <source>It has no template.</source>
        <translation>Es hat kein Template.</translation>
    </message>
    <message>
        <source>The value of %1, from Terraform&apos;s state.</source>
        <translation>Der Wert von %1, aus dem State von Terraform.</translation>
    </message>
    <message>
        <source>The values of %1, from Terraform&apos;s state, by index or key.</source>
        <translation>Die Werte von %1, aus dem State von Terraform, nach Index oder Schlüssel.</translation>
    </message>
    <message>
        <source>%1 keeps the value that it has, and is not drawn again.</source>
        <translation>%1 behält seinen Wert und wird nicht neu gezogen.</translation>
    </message>
    <message>
        <source>It is a secret, so it was not copied. Give it in the variable of that name.</source>
        <translation>Er ist ein Secret und wurde daher nicht kopiert. Geben Sie ihn in der gleichnamigen Variable an.</translation>
    </message>
    <message>
        <source>It is a local now. For a new value, put a resource in its place.</source>
        <translation>Er ist jetzt ein Local. Für einen neuen Wert setzen Sie eine Ressource an seine Stelle.</translation>
    </message>
    <message>
        <source>%1 draws eight letters and digits here, not words.</source>
        <translation>%1 zieht hier acht Buchstaben und Ziffern, keine Wörter.</translation>
    </message>
    <message>
        <source>Set &quot;length&quot; for more or fewer.</source>
        <translation>Setzen Sie „length“ für mehr oder weniger.</translation>
    </message>
    <message>
        <source>%1 becomes a key pair of the cloud: Ed25519, in OpenSSH&apos;s format.</source>
        <translation>%1 wird ein Schlüsselpaar der Cloud: Ed25519, im Format von OpenSSH.</translation>
    </message>
    <message>
        <source>That suits SSH. For a certificate, make the key elsewhere.</source>
        <translation>Das passt für SSH. Für ein Zertifikat erzeugen Sie den Schlüssel anderswo.</translation>
    </message>
    <message>
        <source>The version of Kubernetes, such as 1.34.</source>
        <translation>Die Kubernetes-Version, etwa 1.34.</translation>
    </message>
    <message>
        <source>Computed nodes need a single cluster, and their key as a path.</source>
        <translation>Berechnete Knoten brauchen einen einzelnen Cluster und ihren Schlüssel als Pfad.</translation>
    </message>
    <message>
        <source>%1 builds a new cluster with kubeadm. It does not take over a running one.</source>
        <translation>%1 baut mit kubeadm einen neuen Cluster. Ein laufender wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads. etcd runs on the control plane.</source>
        <translation>Wenden Sie es auf frische Maschinen an, und ziehen Sie die Workloads um. etcd läuft auf der Control Plane.</translation>
    </message>
    <message>
        <source>The configuration is past the limit of %1 MiB or %L2 blocks.</source>
        <translation>Die Konfiguration überschreitet die Grenze von %1 MiB oder %L2 Blöcken.</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>Importieren Sie sie in Teilen.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; must be a block with %n label(s).</source>
        <translation>
            <numerusform>„%1“ muss ein Block mit %n Label sein.</numerusform>
            <numerusform>„%1“ muss ein Block mit %n Labels sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is declared twice.</source>
        <translation>%1 ist doppelt deklariert.</translation>
    </message>
    <message>
        <source>Remove this one, or the one at %1.</source>
        <translation>Entfernen Sie diese Deklaration oder die bei %1.</translation>
    </message>
    <message>
        <source>The folder that its source names has no Terraform files.</source>
        <translation>Der Ordner, den seine Quelle nennt, hat keine Terraform-Dateien.</translation>
    </message>
    <message>
        <source>Its source is no folder here, and an import fetches nothing. Copy the module into a folder, and name that.</source>
        <translation>Seine Quelle ist kein lokaler Ordner, und ein Import lädt nichts. Kopieren Sie das Modul in einen Ordner, und nennen Sie diesen.</translation>
    </message>
    <message>
        <source>The module holds itself.</source>
        <translation>Das Modul enthält sich selbst.</translation>
    </message>
    <message>
        <source>Modules are nested more than %1 deep here.</source>
        <translation>Module sind hier tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This folder has no .tf, .tf.json or .tofu file.</source>
        <translation>Dieser Ordner hat keine Datei auf .tf, .tf.json oder .tofu.</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Das ist kein Ordner.</translation>
    </message>
    <message>
        <source>Name the folder in which you run &quot;terraform apply&quot;.</source>
        <translation>Nennen Sie den Ordner, in dem Sie „terraform apply“ ausführen.</translation>
    </message>
    <message>
        <source>There is no kind for this type.</source>
        <translation>Für diesen Typ gibt es keine Art.</translation>
    </message>
    <message>
        <source>It belongs to another provider than OpenStack&apos;s.</source>
        <translation>Es gehört zu einem anderen Provider als dem von OpenStack.</translation>
    </message>
    <message>
        <source>Part of the rule cannot be said here, and without that it would let more in.</source>
        <translation>Ein Teil der Regel lässt sich hier nicht ausdrücken, und ohne ihn ließe sie mehr herein.</translation>
    </message>
    <message>
        <source>The name or ID of what %1 found.</source>
        <translation>Name oder ID dessen, was %1 gefunden hat.</translation>
    </message>
    <message>
        <source>The list of scripts is computed. Write a step for each.</source>
        <translation>Die Liste der Skripte wird berechnet. Schreiben Sie für jedes einen Schritt.</translation>
    </message>
    <message>
        <source>It has no command.</source>
        <translation>Es hat keinen Befehl.</translation>
    </message>
    <message>
        <source>Its interpreter is computed.</source>
        <translation>Sein Interpreter wird berechnet.</translation>
    </message>
    <message>
        <source>There is no step for the provisioner &quot;%1&quot;.</source>
        <translation>Für den Provisioner „%1“ gibt es keinen Schritt.</translation>
    </message>
    <message>
        <source>It logs in elsewhere than the one before it. Give it a provision of its own.</source>
        <translation>Er meldet sich anderswo an als der vorige. Geben Sie ihm eine eigene Provisionierung.</translation>
    </message>
    <message>
        <source>Nova chose its network. Here it has none until you name one in &quot;networks&quot;.</source>
        <translation>Nova hat sein Netzwerk gewählt. Hier hat er keines, bis Sie eines in „networks“ nennen.</translation>
    </message>
    <message>
        <source>%1 is given ports, so its own security groups are not carried over.</source>
        <translation>%1 bekommt Ports, daher werden seine eigenen Sicherheitsgruppen nicht übernommen.</translation>
    </message>
    <message>
        <source>Nova does not put them on such ports either. Check the ports&apos; &quot;security_groups&quot;.</source>
        <translation>Auch Nova setzt sie nicht auf solche Ports. Prüfen Sie „security_groups“ der Ports.</translation>
    </message>
    <message>
        <source>Here the boot volume goes with its server. To keep it, make it a volume of its own.</source>
        <translation>Hier wird das Boot-Volume mit seinem Server gelöscht. Um es zu behalten, machen Sie es zu einem eigenen Volume.</translation>
    </message>
    <message>
        <source>This disk is left out: it is a local one, or its sort is computed or made anew. Add a volume for it.</source>
        <translation>Diese Disk entfällt: Sie ist lokal, oder ihr Typ wird berechnet oder neu erstellt. Fügen Sie dafür ein Volume hinzu.</translation>
    </message>
    <message>
        <source>Its public key cannot be said here.</source>
        <translation>Sein öffentlicher Schlüssel lässt sich hier nicht ausdrücken.</translation>
    </message>
    <message>
        <source>An image is uploaded from a file. Download it, and give its path.</source>
        <translation>Ein Image wird aus einer Datei hochgeladen. Laden Sie es herunter, und geben Sie den Pfad an.</translation>
    </message>
    <message>
        <source>The path of the file for %1.</source>
        <translation>Der Pfad der Datei für %1.</translation>
    </message>
    <message>
        <source>A port cannot be looked up by its device. Read the server&apos;s &quot;networks&quot;.</source>
        <translation>Ein Port lässt sich nicht über sein Gerät nachschlagen. Lesen Sie „networks“ des Servers.</translation>
    </message>
    <message>
        <source>Only a server&apos;s first port can be looked up. Read the server&apos;s &quot;networks&quot;.</source>
        <translation>Nur der erste Port eines Servers lässt sich nachschlagen. Lesen Sie „networks“ des Servers.</translation>
    </message>
    <message>
        <source>Name the file that &quot;terraform state pull&quot; prints.</source>
        <translation>Nennen Sie die Datei, die „terraform state pull“ ausgibt.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Das ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>This state is encrypted.</source>
        <translation>Dieser State ist verschlüsselt.</translation>
    </message>
    <message>
        <source>This file only says where the state is kept.</source>
        <translation>Diese Datei sagt nur, wo der State liegt.</translation>
    </message>
    <message>
        <source>This is no Terraform state of version 3 or 4.</source>
        <translation>Das ist kein Terraform-State der Version 3 oder 4.</translation>
    </message>
    <message>
        <source>It is in the state, but the file has nothing for it. It stays in the cloud as it is.</source>
        <translation>Es steht im State, aber die Datei hat nichts dafür. Es bleibt unverändert in der Cloud.</translation>
    </message>
    <message>
        <source>Terraform would have replaced %1, whose making failed.</source>
        <translation>Terraform hätte %1 ersetzt, weil das Erstellen fehlschlug.</translation>
    </message>
    <message>
        <source>Its steps run again.</source>
        <translation>Seine Schritte laufen erneut.</translation>
    </message>
    <message>
        <source>It is taken as it is. Use --replace for a new one.</source>
        <translation>Es wird übernommen, wie es ist. Für ein neues nutzen Sie --replace.</translation>
    </message>
    <message>
        <source>What Terraform built. Once that is applied, this and each &quot;adopt&quot; can go.</source>
        <translation>Was Terraform gebaut hat. Nach dem Anwenden können dies und jedes „adopt“ entfallen.</translation>
    </message>
    <message>
        <source>The IDs of what Terraform built.</source>
        <translation>Die IDs dessen, was Terraform gebaut hat.</translation>
    </message>
    <message>
        <source>The state has more than %1 objects.</source>
        <translation>Der State hat mehr als %1 Objekte.</translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation>Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists these objects.</source>
        <translation>Der State von Terraform führt diese Objekte weiterhin.</translation>
    </message>
    <message>
        <source>Run no &quot;terraform apply&quot; or &quot;destroy&quot; with it from now on.</source>
        <translation>Führen Sie damit ab jetzt kein „terraform apply“ oder „destroy“ mehr aus.</translation>
    </message>
    <message>
        <source>%1 is now the generated key of its pair: Ed25519, in OpenSSH&apos;s format.</source>
        <translation>%1 ist jetzt der erzeugte Schlüssel seines Paars: Ed25519, im Format von OpenSSH.</translation>
    </message>
    <message>
        <source>The stack keeps its state beside its file, not in this backend.</source>
        <translation>Der Stack hält seinen State neben seiner Datei, nicht in diesem Backend.</translation>
    </message>
    <message>
        <source>To take over what is built, pass the result of &quot;terraform state pull&quot; to --state.</source>
        <translation>Um Gebautes zu übernehmen, übergeben Sie das Ergebnis von „terraform state pull“ an --state.</translation>
    </message>
    <message>
        <source>Give the resource &quot;adopt&quot; with this ID.</source>
        <translation>Geben Sie der Ressource „adopt“ mit dieser ID.</translation>
    </message>
    <message>
        <source>There is no such block here.</source>
        <translation>Hier gibt es keinen solchen Block.</translation>
    </message>
    <message>
        <source>A stack file holds no login, so these are not copied: %1.</source>
        <translation>Eine Stack-Datei enthält keine Anmeldedaten, daher wird dies nicht kopiert: %1.</translation>
    </message>
    <message>
        <source>Put them into clouds.yaml, and name that cloud with --cloud.</source>
        <translation>Tragen Sie sie in clouds.yaml ein, und nennen Sie diese Cloud mit --cloud.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has lost its empty default, with which nothing could be built.</source>
        <translation>Die Variable „%1“ hat ihren leeren Standardwert verloren, mit dem sich nichts bauen ließe.</translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation>Geben Sie ihr einen Wert.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Es ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>Es ist zu groß.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; here.</source>
        <translation>Hier gibt es keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>The path of %1, which was not there at the import.</source>
        <translation>Der Pfad von %1, das beim Import fehlte.</translation>
    </message>
    <message>
        <source>There is no file %1 here, so its path is a required variable.</source>
        <translation>Hier gibt es keine Datei %1, daher ist ihr Pfad eine Pflichtvariable.</translation>
    </message>
    <message>
        <source>Give the path in &quot;%1&quot;.</source>
        <translation>Geben Sie den Pfad in „%1“ an.</translation>
    </message>
    <message>
        <source>It refers to %1, which is not declared.</source>
        <translation>Es verweist auf %1, was nicht deklariert ist.</translation>
    </message>
    <message>
        <source>Stands for %1, which is left out. Give the attributes that this file reads.</source>
        <translation>Steht für %1, was ausgelassen ist. Geben Sie die Attribute an, die diese Datei liest.</translation>
    </message>
    <message>
        <source>It is a secret of Terraform&apos;s state, which is not copied.</source>
        <translation>Es ist ein Secret aus dem State von Terraform und wird nicht kopiert.</translation>
    </message>
    <message>
        <source>The %1 of %2, from Terraform&apos;s state.</source>
        <translation>%1 von %2, aus dem State von Terraform.</translation>
    </message>
    <message>
        <source>There is nothing here for the attribute &quot;%1&quot; of %2.</source>
        <translation>Für das Attribut „%1“ von %2 gibt es hier nichts.</translation>
    </message>
    <message>
        <source>No variable &quot;%1&quot; is declared, so its value is not used.</source>
        <translation>Es ist keine Variable „%1“ deklariert, daher wird ihr Wert nicht genutzt.</translation>
    </message>
    <message>
        <source>Terraform does not use it either.</source>
        <translation>Auch Terraform nutzt ihn nicht.</translation>
    </message>
    <message>
        <source>Its default was %1, which is not there.</source>
        <translation>Ihr Standardwert war %1, was nicht existiert.</translation>
    </message>
    <message>
        <source>Here a null for &quot;%1&quot; stays null, and does not become its default.</source>
        <translation>Hier bleibt null für „%1“ null und wird nicht zum Standardwert.</translation>
    </message>
    <message>
        <source>Leave the input out to get the default.</source>
        <translation>Lassen Sie die Eingabe weg, um den Standardwert zu erhalten.</translation>
    </message>
    <message>
        <source>No valid stack file can be made of this source</source>
        <translation>Aus dieser Quelle lässt sich keine gültige Stack-Datei erstellen</translation>
    </message>
    <message>
        <source>Nothing was written. What stands in the way: %1</source>
        <translation>Es wurde nichts geschrieben. Das Hindernis: %1</translation>
    </message>
    <message>
        <source>an item of %1</source>
        <translation>ein Element von %1</translation>
    </message>
    <message>
        <source>It uses something that the file does not have. %1</source>
        <translation>Es nutzt etwas, das die Datei nicht hat. %1</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Es steht nichts zur Auswahl.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>The file has no place for &quot;%1&quot;.</source>
        <translation>Die Datei hat keinen Platz für „%1“.</translation>
    </message>
    <message>
        <source>Check what stands there in the YAML pane.</source>
        <translation>Prüfen Sie im YAML-Bereich, was dort steht.</translation>
    </message>
    <message>
        <source>The pasted text cannot be read. Line %1: %2</source>
        <translation>Der eingefügte Text ist nicht lesbar. Zeile %1: %2</translation>
    </message>
    <message>
        <source>The pasted text is not a set of resources.</source>
        <translation>Der eingefügte Text besteht nicht aus Ressourcen.</translation>
    </message>
    <message>
        <source>Copy whole entries, such as &quot;net: {kind: network}&quot;.</source>
        <translation>Kopieren Sie ganze Einträge, etwa „net: {kind: network}“.</translation>
    </message>
    <message>
        <source>The list no longer has that item.</source>
        <translation>Die Liste hat dieses Element nicht mehr.</translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation>Wählen Sie es erneut aus.</translation>
    </message>
    <message>
        <source>The file has no &quot;%1&quot;.</source>
        <translation>Die Datei hat kein „%1“.</translation>
    </message>
    <message>
        <source>It may have been renamed or deleted. Select it again.</source>
        <translation>Es wurde vielleicht umbenannt oder gelöscht. Wählen Sie es erneut aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a name.</source>
        <translation>„%1“ ist als Name nicht möglich.</translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;_&quot; and &quot;-&quot;. Start with a letter, and not with &quot;x-&quot;.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „_“ und „-“. Beginnen Sie mit einem Buchstaben, aber nicht mit „x-“.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A &quot;for&quot; in %1 already uses the name &quot;%2&quot;.</source>
        <translation>Ein „for“ in %1 nutzt den Namen „%2“ schon.</translation>
    </message>
    <message>
        <source>Choose another name, or rename the loop&apos;s variable first.</source>
        <translation>Wählen Sie einen anderen Namen, oder benennen Sie zuerst die Schleifenvariable um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning in expressions.</source>
        <translation>„%1“ hat in Ausdrücken eine Bedeutung.</translation>
    </message>
    <message>
        <source>This would also change the places that use the anchor &quot;&amp;%1&quot; on line %2.</source>
        <translation>Das würde auch die Stellen ändern, die den Anker „&amp;%1“ in Zeile %2 nutzen.</translation>
    </message>
    <message>
        <source>Make the change in the YAML pane, or move what is shared under an &quot;x-&quot; key.</source>
        <translation>Ändern Sie es im YAML-Bereich, oder verschieben Sie das Gemeinsame unter einen „x-“-Schlüssel.</translation>
    </message>
    <message>
        <source>This cannot be changed without disturbing other text.</source>
        <translation>Das lässt sich nicht ändern, ohne anderen Text zu stören.</translation>
    </message>
    <message>
        <source>Make the change in the YAML pane.</source>
        <translation>Ändern Sie es im YAML-Bereich.</translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation>Der Text hat einen Syntaxfehler und lässt sich daher nicht von hier ändern.</translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation>Beheben Sie ihn im YAML-Bereich, oder machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>There is already a &quot;%1&quot; here.</source>
        <translation>Hier gibt es schon ein „%1“.</translation>
    </message>
    <message>
        <source>Check the key, or give a fallback with lookup() or try().</source>
        <translation>Prüfen Sie den Schlüssel, oder geben Sie mit lookup() oder try() einen Ersatzwert an.</translation>
    </message>
    <message>
        <source>A name may hold &quot;-&quot;. To subtract, put spaces around it.</source>
        <translation>Ein Name darf „-“ enthalten. Zum Subtrahieren setzen Sie Leerzeichen darum.</translation>
    </message>
    <message>
        <source>%1 has no attribute %2</source>
        <translation>%1 hat kein Attribut %2</translation>
    </message>
    <message>
        <source>There is no attribute or key %1 here</source>
        <translation>Hier gibt es kein Attribut und keinen Schlüssel %1</translation>
    </message>
    <message>
        <source>A list has no attribute %1</source>
        <translation>Eine Liste hat kein Attribut %1</translation>
    </message>
    <message>
        <source>Pick one item first with [0], or all of them with [*].</source>
        <translation>Wählen Sie zuerst mit [0] ein Element, oder mit [*] alle.</translation>
    </message>
    <message>
        <source>The index is outside the list</source>
        <translation>Der Index liegt außerhalb der Liste</translation>
    </message>
    <message>
        <source>The index %1 is outside a list of length %2</source>
        <translation>Der Index %1 liegt außerhalb einer Liste der Länge %2</translation>
    </message>
    <message>
        <source>The first item has the index 0. element() wraps around, and try() gives a fallback.</source>
        <translation>Das erste Element hat den Index 0. element() zählt von vorn weiter, und try() liefert einen Ersatzwert.</translation>
    </message>
    <message>
        <source>Cannot pick an attribute or item from %1</source>
        <translation>Der Wert ist %1 und hat weder Attribute noch Elemente</translation>
    </message>
    <message>
        <source>It is unset or disabled. Test it with != null, or use try().</source>
        <translation>Er ist nicht gesetzt oder deaktiviert. Prüfen Sie ihn mit != null, oder nutzen Sie try().</translation>
    </message>
    <message>
        <source>Only lists, maps and resources have them.</source>
        <translation>Nur Listen, Maps und Ressourcen haben welche.</translation>
    </message>
    <message>
        <source>The first argument is not an address range</source>
        <translation>Das erste Argument ist kein Adressbereich</translation>
    </message>
    <message>
        <source>Write it like 10.0.0.0/24 or fd00::/64.</source>
        <translation>Schreiben Sie ihn wie 10.0.0.0/24 oder fd00::/64.</translation>
    </message>
    <message>
        <source>The range has no host with this number</source>
        <translation>Der Bereich hat keinen Host mit dieser Nummer</translation>
    </message>
    <message>
        <source>Use a smaller number or a wider range.</source>
        <translation>Verwenden Sie eine kleinere Nummer oder einen größeren Bereich.</translation>
    </message>
    <message>
        <source>The range has no such subnet</source>
        <translation>Der Bereich hat kein solches Subnetz</translation>
    </message>
    <message>
        <source>The new bits must fit in the address, and the number must fit in the new bits.</source>
        <translation>Die neuen Bits müssen in die Adresse passen, und die Nummer in die neuen Bits.</translation>
    </message>
    <message>
        <source>An IPv6 range has no netmask</source>
        <translation>Ein IPv6-Bereich hat keine Netzmaske</translation>
    </message>
    <message>
        <source>Use its prefix length.</source>
        <translation>Verwenden Sie seine Präfixlänge.</translation>
    </message>
    <message>
        <source>The second argument is not an address or range of the same family</source>
        <translation>Das zweite Argument ist weder Adresse noch Bereich derselben Familie</translation>
    </message>
    <message>
        <source>Compare IPv4 with IPv4, and IPv6 with IPv6.</source>
        <translation>Vergleichen Sie IPv4 mit IPv4 und IPv6 mit IPv6.</translation>
    </message>
    <message>
        <source>The new bits do not fit in the address</source>
        <translation>Die neuen Bits passen nicht in die Adresse</translation>
    </message>
    <message>
        <source>Give at least 1, and no more than the prefix leaves.</source>
        <translation>Geben Sie mindestens 1 an, und nicht mehr, als das Präfix übrig lässt.</translation>
    </message>
    <message>
        <source>The range has no room for subnet %1</source>
        <translation>Der Bereich hat keinen Platz für Subnetz %1</translation>
    </message>
    <message>
        <source>Use a wider range, or put the larger subnets first.</source>
        <translation>Verwenden Sie einen größeren Bereich, oder stellen Sie die größeren Subnetze voran.</translation>
    </message>
    <message>
        <source>One result is %1 where the other is %2</source>
        <translation>Ein Ergebnis ist %1, das andere %2</translation>
    </message>
    <message>
        <source>Give both results the same type, or make one of them null.</source>
        <translation>Geben Sie beiden Ergebnissen denselben Typ, oder machen Sie eines zu null.</translation>
    </message>
    <message>
        <source>Give a value of the expected type.</source>
        <translation>Geben Sie einen Wert des erwarteten Typs an.</translation>
    </message>
    <message>
        <source>Give it a value, or a fallback with coalesce().</source>
        <translation>Geben Sie einen Wert an, oder mit coalesce() einen Ersatzwert.</translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as .id or .name.</source>
        <translation>Wählen Sie eines der Attribute, etwa .id oder .name.</translation>
    </message>
    <message>
        <source>Pick one element, or make text of it with join() or jsonencode().</source>
        <translation>Wählen Sie ein Element, oder machen Sie mit join() oder jsonencode() Text daraus.</translation>
    </message>
    <message>
        <source>Expected %1, but the value is %2</source>
        <translation>Erwartet wird %1, aber der Wert ist %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>Expected a whole number, but this one has a fraction or is too large</source>
        <translation>Erwartet wird eine ganze Zahl, aber diese hat Nachkommastellen oder ist zu groß</translation>
    </message>
    <message>
        <source>Give a whole number of at most 15 digits.</source>
        <translation>Geben Sie eine ganze Zahl mit höchstens 15 Stellen an.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>This comment is never closed</source>
        <translation>Dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation>Beenden Sie ihn mit */.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>The expression ends where %1 should follow</source>
        <translation>Der Ausdruck endet, wo %1 folgen sollte</translation>
    </message>
    <message>
        <source>Complete it, and close each bracket and quote.</source>
        <translation>Vervollständigen Sie ihn, und schließen Sie alle Klammern und Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected %1 in the expression, but found &quot;%2&quot;</source>
        <translation>Im Ausdruck wird %1 erwartet, aber dort steht „%2“</translation>
    </message>
    <message>
        <source>Within an expression, text takes double quotes.</source>
        <translation>In einem Ausdruck steht Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>Correct the expression. To keep ${ or %{ as text, write $${ or %%{.</source>
        <translation>Korrigieren Sie den Ausdruck. Damit ${ oder %{ Text bleibt, schreiben Sie $${ oder %%{.</translation>
    </message>
    <message>
        <source>The text is not valid JSON</source>
        <translation>Der Text ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>Check its quotes, commas and brackets.</source>
        <translation>Prüfen Sie Anführungszeichen, Kommas und Klammern.</translation>
    </message>
    <message>
        <source>The text is not valid Base64</source>
        <translation>Der Text ist kein gültiges Base64</translation>
    </message>
    <message>
        <source>Use the standard alphabet, with padding.</source>
        <translation>Verwenden Sie das Standardalphabet, mit Padding.</translation>
    </message>
    <message>
        <source>The decoded bytes are not UTF-8 text</source>
        <translation>Die dekodierten Bytes sind kein UTF-8-Text</translation>
    </message>
    <message>
        <source>Keep binary data in Base64.</source>
        <translation>Belassen Sie Binärdaten in Base64.</translation>
    </message>
    <message>
        <source>The bytes are not valid gzip data</source>
        <translation>Die Bytes sind keine gültigen gzip-Daten</translation>
    </message>
    <message>
        <source>Give what base64gzip() makes.</source>
        <translation>Übergeben Sie, was base64gzip() erzeugt.</translation>
    </message>
    <message>
        <source>A percent sign is not followed by two hexadecimal digits</source>
        <translation>Auf ein Prozentzeichen folgen keine zwei Hexadezimalziffern</translation>
    </message>
    <message>
        <source>Write a percent sign itself as %25.</source>
        <translation>Schreiben Sie das Prozentzeichen selbst als %25.</translation>
    </message>
    <message>
        <source>Row %1 of the CSV has a stray quote</source>
        <translation>Zeile %1 der CSV hat ein verirrtes Anführungszeichen</translation>
    </message>
    <message>
        <source>Put the whole field in quotes, and double those within it.</source>
        <translation>Setzen Sie das ganze Feld in Anführungszeichen, und verdoppeln Sie die darin.</translation>
    </message>
    <message>
        <source>The CSV has no header of unique names</source>
        <translation>Die CSV hat keine Kopfzeile mit eindeutigen Namen</translation>
    </message>
    <message>
        <source>Name each column once in the first line.</source>
        <translation>Nennen Sie in der ersten Zeile jede Spalte einmal.</translation>
    </message>
    <message>
        <source>Row %1 of the CSV is not as long as its header</source>
        <translation>Zeile %1 der CSV ist nicht so lang wie die Kopfzeile</translation>
    </message>
    <message>
        <source>Give each row one field for each column.</source>
        <translation>Geben Sie jeder Zeile ein Feld je Spalte.</translation>
    </message>
    <message>
        <source>Nothing here is named &quot;%1&quot;</source>
        <translation>Hier heißt nichts „%1“</translation>
    </message>
    <message>
        <source>Check the spelling. Variables start with var., locals with local., and text needs quotes.</source>
        <translation>Prüfen Sie die Schreibweise. Variablen beginnen mit var., Locals mit local., und Text braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>eine Map</translation>
    </message>
    <message>
        <source>Two items give the key &quot;%1&quot;</source>
        <translation>Zwei Elemente ergeben den Schlüssel „%1“</translation>
    </message>
    <message>
        <source>Make the keys unique, or put ... after the value to group them.</source>
        <translation>Machen Sie die Schlüssel eindeutig, oder setzen Sie ... hinter den Wert, um sie zu gruppieren.</translation>
    </message>
    <message>
        <source>a list or a map</source>
        <translation>eine Liste oder eine Map</translation>
    </message>
    <message>
        <source>Files cannot be read here</source>
        <translation>Hier lassen sich keine Dateien lesen</translation>
    </message>
    <message>
        <source>Write the text itself.</source>
        <translation>Schreiben Sie den Text selbst hin.</translation>
    </message>
    <message>
        <source>Cannot read the file, whose path is sensitive</source>
        <translation>Die Datei, deren Pfad vertraulich ist, ist nicht lesbar</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>The file pattern is not valid</source>
        <translation>Das Dateimuster ist ungültig</translation>
    </message>
    <message>
        <source>Check its brackets and braces.</source>
        <translation>Prüfen Sie seine eckigen und geschweiften Klammern.</translation>
    </message>
    <message>
        <source>Another user&apos;s home folder cannot be looked up</source>
        <translation>Der Home-Ordner eines anderen Benutzers lässt sich nicht ermitteln</translation>
    </message>
    <message>
        <source>Write the path out.</source>
        <translation>Schreiben Sie den Pfad aus.</translation>
    </message>
    <message>
        <source>The stack reads more than %1 MiB of files.</source>
        <translation>Der Stack liest mehr als %1 MiB an Dateien.</translation>
    </message>
    <message>
        <source>Read fewer or smaller files.</source>
        <translation>Lesen Sie weniger oder kleinere Dateien.</translation>
    </message>
    <message>
        <source>The stack looks through more than %L1 files.</source>
        <translation>Der Stack durchsucht mehr als %L1 Dateien.</translation>
    </message>
    <message>
        <source>Start from a smaller folder, or do without ** in the pattern.</source>
        <translation>Beginnen Sie in einem kleineren Ordner, oder verzichten Sie im Muster auf **.</translation>
    </message>
    <message>
        <source>Give one value for each verb, such as %s, %d, %f or %v. Write a percent sign as %%.</source>
        <translation>Geben Sie einen Wert je Platzhalter wie %s, %d, %f oder %v an. Schreiben Sie ein Prozentzeichen als %%.</translation>
    </message>
    <message>
        <source>The format has a verb that is not valid</source>
        <translation>Das Format hat einen ungültigen Platzhalter</translation>
    </message>
    <message>
        <source>The format asks for more than %1 digits</source>
        <translation>Das Format verlangt mehr als %1 Stellen</translation>
    </message>
    <message>
        <source>The format has more verbs than there are values</source>
        <translation>Das Format hat mehr Platzhalter, als es Werte gibt</translation>
    </message>
    <message>
        <source>The format has fewer verbs than there are values</source>
        <translation>Das Format hat weniger Platzhalter, als es Werte gibt</translation>
    </message>
    <message>
        <source>%1() has too few arguments</source>
        <translation>%1() hat zu wenige Argumente</translation>
    </message>
    <message>
        <source>%1() has too many arguments</source>
        <translation>%1() hat zu viele Argumente</translation>
    </message>
    <message>
        <source>Call it as %1. %2</source>
        <translation>Der Aufruf lautet %1. %2</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Maps</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Files and templates</source>
        <translation>Dateien und Templates</translation>
    </message>
    <message>
        <source>Encodings and hashes</source>
        <translation>Kodierungen und Hashes</translation>
    </message>
    <message>
        <source>Types, errors and secrets</source>
        <translation>Typen, Fehler und Secrets</translation>
    </message>
    <message>
        <source>uuid() cannot be used here</source>
        <translation>uuid() ist hier nicht möglich</translation>
    </message>
    <message>
        <source>Use it in a local, a resource or an output.</source>
        <translation>Verwenden Sie es in einem Local, einer Ressource oder einer Ausgabe.</translation>
    </message>
    <message>
        <source>uuidv5() has no such namespace</source>
        <translation>uuidv5() hat keinen solchen Namensraum</translation>
    </message>
    <message>
        <source>Give dns, url, oid, x500 or a UUID.</source>
        <translation>Geben Sie dns, url, oid, x500 oder eine UUID an.</translation>
    </message>
    <message>
        <source>a list, a map or text</source>
        <translation>eine Liste, eine Map oder Text</translation>
    </message>
    <message>
        <source>element() cannot pick from an empty list</source>
        <translation>element() kann nicht aus einer leeren Liste wählen</translation>
    </message>
    <message>
        <source>Test its length first, or use try().</source>
        <translation>Prüfen Sie zuerst ihre Länge, oder nutzen Sie try().</translation>
    </message>
    <message>
        <source>The step of range() does not lead to its limit</source>
        <translation>Die Schrittweite von range() führt nicht zur Grenze</translation>
    </message>
    <message>
        <source>Use a positive step to count up, and a negative one to count down.</source>
        <translation>Verwenden Sie eine positive Schrittweite zum Hochzählen und eine negative zum Herunterzählen.</translation>
    </message>
    <message>
        <source>range() would give more than the limit of %L1 numbers</source>
        <translation>range() ergäbe mehr als die erlaubten %L1 Zahlen</translation>
    </message>
    <message>
        <source>Use a smaller range.</source>
        <translation>Verwenden Sie einen kleineren Bereich.</translation>
    </message>
    <message>
        <source>The size of a chunk is negative</source>
        <translation>Die Größe eines Teilstücks ist negativ</translation>
    </message>
    <message>
        <source>Give 1 or more, or 0 for one chunk.</source>
        <translation>Geben Sie 1 oder mehr an, oder 0 für ein einziges Stück.</translation>
    </message>
    <message>
        <source>Every list of coalescelist() is empty</source>
        <translation>Jede Liste von coalescelist() ist leer</translation>
    </message>
    <message>
        <source>End the arguments with a fallback.</source>
        <translation>Beenden Sie die Argumente mit einem Ersatzwert.</translation>
    </message>
    <message>
        <source>The list does not hold the value</source>
        <translation>Die Liste enthält den Wert nicht</translation>
    </message>
    <message>
        <source>Test it with contains() first, or use try().</source>
        <translation>Prüfen Sie das zuerst mit contains(), oder nutzen Sie try().</translation>
    </message>
    <message>
        <source>The values and keys of matchkeys() differ in length</source>
        <translation>Werte und Schlüssel von matchkeys() sind verschieden lang</translation>
    </message>
    <message>
        <source>Give one key for each value.</source>
        <translation>Geben Sie einen Schlüssel je Wert an.</translation>
    </message>
    <message>
        <source>The list of one() has several items</source>
        <translation>Die Liste von one() hat mehrere Elemente</translation>
    </message>
    <message>
        <source>Pick one by its index.</source>
        <translation>Wählen Sie eines über seinen Index.</translation>
    </message>
    <message>
        <source>The slice is not within the list</source>
        <translation>Der Ausschnitt liegt nicht in der Liste</translation>
    </message>
    <message>
        <source>Give a start from 0 to the end, and an end up to the length.</source>
        <translation>Geben Sie einen Anfang von 0 bis zum Ende an, und ein Ende bis zur Länge.</translation>
    </message>
    <message>
        <source>There are not as many values as keys</source>
        <translation>Es gibt nicht so viele Werte wie Schlüssel</translation>
    </message>
    <message>
        <source>Give one value for each key.</source>
        <translation>Geben Sie einen Wert je Schlüssel an.</translation>
    </message>
    <message>
        <source>Look for loops within loops, and for values that repeat each other.</source>
        <translation>Suchen Sie nach Schleifen in Schleifen und nach Werten, die einander wiederholen.</translation>
    </message>
    <message>
        <source>The stack&apos;s expressions take more than the limit of %L1 steps</source>
        <translation>Die Ausdrücke des Stacks brauchen mehr als die erlaubten %L1 Schritte</translation>
    </message>
    <message>
        <source>The stack&apos;s expressions build more than the limit of %1 MiB</source>
        <translation>Die Ausdrücke des Stacks erzeugen mehr als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>The result is larger than the limit of %1 MiB</source>
        <translation>Das Ergebnis ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>The result is nested deeper than the limit of %1 levels</source>
        <translation>Das Ergebnis ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>The result is too large, or is no real number</source>
        <translation>Das Ergebnis ist zu groß oder keine reelle Zahl</translation>
    </message>
    <message>
        <source>Check the arguments.</source>
        <translation>Prüfen Sie die Argumente.</translation>
    </message>
    <message>
        <source>sum() cannot add up an empty list</source>
        <translation>sum() kann keine leere Liste addieren</translation>
    </message>
    <message>
        <source>Write sum(concat([0], list)).</source>
        <translation>Schreiben Sie sum(concat([0], list)).</translation>
    </message>
    <message>
        <source>parseint() has no such base</source>
        <translation>parseint() hat keine solche Basis</translation>
    </message>
    <message>
        <source>Give a base from 2 to 62.</source>
        <translation>Geben Sie eine Basis von 2 bis 62 an.</translation>
    </message>
    <message>
        <source>The text is not a whole number in this base</source>
        <translation>Der Text ist keine ganze Zahl zu dieser Basis</translation>
    </message>
    <message>
        <source>Give digits only, without a prefix such as 0x.</source>
        <translation>Geben Sie nur Ziffern an, ohne Präfix wie 0x.</translation>
    </message>
    <message>
        <source>The number is too large to be exact</source>
        <translation>Die Zahl ist zu groß, um exakt zu sein</translation>
    </message>
    <message>
        <source>Take fewer digits with substr().</source>
        <translation>Nehmen Sie mit substr() weniger Ziffern.</translation>
    </message>
    <message>
        <source>The result is too large for a number</source>
        <translation>Das Ergebnis ist zu groß für eine Zahl</translation>
    </message>
    <message>
        <source>Use smaller numbers.</source>
        <translation>Verwenden Sie kleinere Zahlen.</translation>
    </message>
    <message>
        <source>Cannot divide by zero</source>
        <translation>Division durch null ist nicht möglich</translation>
    </message>
    <message>
        <source>Test the divisor with a conditional first.</source>
        <translation>Prüfen Sie den Divisor zuerst mit einer Bedingung.</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels</source>
        <translation>Der Ausdruck ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>Move parts of it into locals.</source>
        <translation>Lagern Sie Teile davon in Locals aus.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;</source>
        <translation>Es gibt keine Funktion „%1“</translation>
    </message>
    <message>
        <source>Its value would differ in each run, so no plan would ever be empty. Pass the value in as a variable.</source>
        <translation>Ihr Wert wäre in jedem Lauf anders, also wäre kein Plan je leer. Übergeben Sie den Wert als Variable.</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>ein Operator oder das Ende</translation>
    </message>
    <message>
        <source>The expression has more than the limit of %L1 parts</source>
        <translation>Der Ausdruck hat mehr als die erlaubten %L1 Teile</translation>
    </message>
    <message>
        <source>Split it up, or move its data into a file.</source>
        <translation>Teilen Sie ihn auf, oder lagern Sie seine Daten in eine Datei aus.</translation>
    </message>
    <message>
        <source>This number is out of range</source>
        <translation>Diese Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>Put it in quotes to keep it as text.</source>
        <translation>Setzen Sie sie in Anführungszeichen, damit sie Text bleibt.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>%1() cannot take a list with &quot;...&quot;</source>
        <translation>%1() nimmt keine Liste mit „...“</translation>
    </message>
    <message>
        <source>Write each argument out.</source>
        <translation>Schreiben Sie jedes Argument aus.</translation>
    </message>
    <message>
        <source>This key could be a reference, or text with dots</source>
        <translation>Dieser Schlüssel könnte ein Verweis sein oder Text mit Punkten</translation>
    </message>
    <message>
        <source>Put a reference in parentheses, and text in quotes.</source>
        <translation>Setzen Sie einen Verweis in Klammern und Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The regular expression is not valid</source>
        <translation>Der reguläre Ausdruck ist ungültig</translation>
    </message>
    <message>
        <source>Check its brackets and backslashes.</source>
        <translation>Prüfen Sie seine Klammern und Backslashes.</translation>
    </message>
    <message>
        <source>The regular expression takes too long to match</source>
        <translation>Der reguläre Ausdruck braucht zu lange</translation>
    </message>
    <message>
        <source>Avoid a repetition within a repetition, such as (a+)+.</source>
        <translation>Vermeiden Sie eine Wiederholung in einer Wiederholung, etwa (a+)+.</translation>
    </message>
    <message>
        <source>The regular expression mixes named and unnamed groups</source>
        <translation>Der reguläre Ausdruck mischt benannte und unbenannte Gruppen</translation>
    </message>
    <message>
        <source>Name them all, or write (?:...) for those that you do not need.</source>
        <translation>Benennen Sie alle, oder schreiben Sie (?:...) für die nicht benötigten.</translation>
    </message>
    <message>
        <source>The regular expression does not match the text</source>
        <translation>Der reguläre Ausdruck passt nicht zum Text</translation>
    </message>
    <message>
        <source>To test for a match, use can() or regexall().</source>
        <translation>Um auf einen Treffer zu prüfen, nutzen Sie can() oder regexall().</translation>
    </message>
    <message>
        <source>If it is meant for a shell or another program, write:
%1</source>
        <translation>Wenn es für eine Shell oder ein anderes Programm gedacht ist, schreiben Sie:
%1</translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1 levels</source>
        <translation>Templates sind tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>Look for a template that renders itself.</source>
        <translation>Suchen Sie nach einem Template, das sich selbst auswertet.</translation>
    </message>
    <message>
        <source>A template sees only the map that it is given. Add it there.</source>
        <translation>Ein Template sieht nur die übergebene Map. Fügen Sie es dort hinzu.</translation>
    </message>
    <message>
        <source>The template is given no &quot;%1&quot;</source>
        <translation>Dem Template wird kein „%1“ übergeben</translation>
    </message>
    <message>
        <source>Line %1 of a sensitive template has an error</source>
        <translation>Zeile %1 eines vertraulichen Templates hat einen Fehler</translation>
    </message>
    <message>
        <source>To see it, wrap the first argument in nonsensitive().</source>
        <translation>Um ihn zu sehen, setzen Sie das erste Argument in nonsensitive().</translation>
    </message>
    <message>
        <source>template</source>
        <translation>Template</translation>
    </message>
    <message>
        <source>A heredoc&apos;s marker must end its line</source>
        <translation>Die Marke eines Heredocs muss ihre Zeile beenden</translation>
    </message>
    <message>
        <source>Start the text on the next line.</source>
        <translation>Beginnen Sie den Text in der nächsten Zeile.</translation>
    </message>
    <message>
        <source>This quote is not closed on its line</source>
        <translation>Dieses Anführungszeichen wird in seiner Zeile nicht geschlossen</translation>
    </message>
    <message>
        <source>Close it. Within quotes, write a line end as \n.</source>
        <translation>Schließen Sie es. In Anführungszeichen schreiben Sie einen Zeilenumbruch als \n.</translation>
    </message>
    <message>
        <source>This heredoc never ends</source>
        <translation>Dieses Heredoc endet nie</translation>
    </message>
    <message>
        <source>End it with a line that holds only %1.</source>
        <translation>Beenden Sie es mit einer Zeile, die nur %1 enthält.</translation>
    </message>
    <message>
        <source>This is not a valid escape</source>
        <translation>Das ist keine gültige Escape-Sequenz</translation>
    </message>
    <message>
        <source>Use \n, \r, \t, \&quot;, \uNNNN or \UNNNNNNNN, and \\ for a backslash.</source>
        <translation>Verwenden Sie \n, \r, \t, \&quot;, \uNNNN oder \UNNNNNNNN, und \\ für einen Backslash.</translation>
    </message>
    <message>
        <source>There is no directive &quot;%1&quot;</source>
        <translation>Es gibt keine Direktive „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts an expression, but what follows is not one</source>
        <translation>„%1“ beginnt einen Ausdruck, aber es folgt keiner</translation>
    </message>
    <message>
        <source>This directive has no %{if} or %{for} to belong to</source>
        <translation>Diese Direktive gehört zu keinem %{if} oder %{for}</translation>
    </message>
    <message>
        <source>Remove it, or add the directive that opens it.</source>
        <translation>Entfernen Sie sie, oder ergänzen Sie die öffnende Direktive.</translation>
    </message>
    <message>
        <source>This directive is never closed</source>
        <translation>Diese Direktive wird nie geschlossen</translation>
    </message>
    <message>
        <source>Close it with %1.</source>
        <translation>Schließen Sie sie mit %1.</translation>
    </message>
    <message>
        <source>The number of spaces is negative</source>
        <translation>Die Anzahl der Leerzeichen ist negativ</translation>
    </message>
    <message>
        <source>Give 0 or more.</source>
        <translation>Geben Sie 0 oder mehr an.</translation>
    </message>
    <message>
        <source>The lists of formatlist() differ in length</source>
        <translation>Die Listen von formatlist() sind verschieden lang</translation>
    </message>
    <message>
        <source>Give lists of one length.</source>
        <translation>Geben Sie gleich lange Listen an.</translation>
    </message>
    <message>
        <source>Every argument of coalesce() is null or empty</source>
        <translation>Jedes Argument von coalesce() ist null oder leer</translation>
    </message>
    <message>
        <source>The value cannot be written as YAML</source>
        <translation>Der Wert lässt sich nicht als YAML schreiben</translation>
    </message>
    <message>
        <source>Use jsonencode(); JSON is YAML too.</source>
        <translation>Nutzen Sie jsonencode(); JSON ist auch YAML.</translation>
    </message>
    <message>
        <source>Line %1 of the text is not valid YAML</source>
        <translation>Zeile %1 des Textes ist kein gültiges YAML</translation>
    </message>
    <message>
        <source>Check its indentation and quotes.</source>
        <translation>Prüfen Sie Einrückung und Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>the %1 &quot;%2&quot;</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>The stack has more than %1 objects.</source>
        <translation>Der Stack hat mehr als %1 Objekte.</translation>
    </message>
    <message>
        <source>Split it into several stacks.</source>
        <translation>Teilen Sie ihn in mehrere Stacks auf.</translation>
    </message>
    <message>
        <source>The stack computes more than %1 MiB of values, or takes more than %2 steps.</source>
        <translation>Der Stack berechnet mehr als %1 MiB an Werten oder braucht mehr als %2 Schritte.</translation>
    </message>
    <message>
        <source>Move what every member computes into a local, or split the stack.</source>
        <translation>Lagern Sie, was jedes Mitglied berechnet, in ein Local aus, oder teilen Sie den Stack.</translation>
    </message>
    <message>
        <source>Checking stopped here, after thousands of problems.</source>
        <translation>Die Prüfung endete hier, nach Tausenden von Problemen.</translation>
    </message>
    <message>
        <source>Mend those above first.</source>
        <translation>Beheben Sie zuerst die obigen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>„%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>This text is longer than the %1 characters that &quot;%2&quot; takes.</source>
        <translation>Dieser Text ist länger als die %1 Zeichen, die „%2“ nimmt.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>A name cannot be sensitive: it shows wherever the object does.</source>
        <translation>Ein Name kann nicht vertraulich sein: Er erscheint überall mit dem Objekt.</translation>
    </message>
    <message>
        <source>Use another value, or wrap it in nonsensitive().</source>
        <translation>Verwenden Sie einen anderen Wert, oder setzen Sie ihn in nonsensitive().</translation>
    </message>
    <message>
        <source>%1 cannot be a tag.</source>
        <translation>%1 kann kein Tag sein.</translation>
    </message>
    <message>
        <source>A tag is not empty, has no &quot;,&quot; or &quot;/&quot;, and does not start with &quot;%1&quot;.</source>
        <translation>Ein Tag ist nicht leer, enthält weder „,“ noch „/“ und beginnt nicht mit „%1“.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a range of addresses, not %2.</source>
        <translation>„%1“ muss ein Adressbereich sein, nicht %2.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.0/24 or fd00::/64.</source>
        <translation>Schreiben Sie etwa 10.0.0.0/24 oder fd00::/64.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an IP address, not %2.</source>
        <translation>„%1“ muss eine IP-Adresse sein, nicht %2.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5.</source>
        <translation>Schreiben Sie etwa 10.0.0.5.</translation>
    </message>
    <message>
        <source>a map of text</source>
        <translation>eine Map von Texten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is where Stackwright keeps its mark.</source>
        <translation>Unter „%1“ führt Stackwright seine Markierung.</translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation>Wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>server or host</source>
        <translation>server oder host</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a %4.</source>
        <translation>„%1“ nimmt die Art %2, aber %3 hat die Art %4.</translation>
    </message>
    <message>
        <source>Name a %1 here.</source>
        <translation>Nennen Sie hier eine Ressource der Art %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a module.</source>
        <translation>„%1“ nimmt die Art %2, aber %3 ist ein Modul.</translation>
    </message>
    <message>
        <source>Name one of its outputs, such as %1.%2.</source>
        <translation>Nennen Sie eine seiner Ausgaben, etwa %1.%2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, and %3 is none.</source>
        <translation>„%1“ nimmt eine Ressource der Art %2, und %3 ist keine.</translation>
    </message>
    <message>
        <source>Check the type of the variable that holds it.</source>
        <translation>Prüfen Sie den Typ der Variable, die den Wert enthält.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one %2, not a group.</source>
        <translation>„%1“ nimmt eine einzelne Ressource der Art %2, keine Gruppe.</translation>
    </message>
    <message>
        <source>Pick a member, such as %1.</source>
        <translation>Wählen Sie ein Mitglied, etwa %1.</translation>
    </message>
    <message>
        <source>a resource&apos;s key, or {existing: NAME}</source>
        <translation>der Schlüssel einer Ressource oder {existing: NAME}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a server or host of this file.</source>
        <translation>„%1“ nimmt einen Server oder Host dieser Datei.</translation>
    </message>
    <message>
        <source>For a machine that exists already, add a resource of the kind &quot;host&quot; with its address, and name that.</source>
        <translation>Für eine vorhandene Maschine fügen Sie eine Ressource der Art „host“ mit ihrer Adresse hinzu und nennen diese.</translation>
    </message>
    <message>
        <source>A %1 cannot be looked up.</source>
        <translation>Die Art %1 lässt sich nicht nachschlagen.</translation>
    </message>
    <message>
        <source>Name one that is in the file.</source>
        <translation>Nennen Sie eine Ressource aus der Datei.</translation>
    </message>
    <message>
        <source>a file&apos;s path</source>
        <translation>der Pfad einer Datei</translation>
    </message>
    <message>
        <source>a name or an ID</source>
        <translation>ein Name oder eine ID</translation>
    </message>
    <message>
        <source>an item of &quot;%1&quot;</source>
        <translation>ein Element von „%1“</translation>
    </message>
    <message>
        <source>a map with keys such as %1</source>
        <translation>eine Map mit Schlüsseln wie %1</translation>
    </message>
    <message>
        <source>a name, an ID or a map of filters</source>
        <translation>ein Name, eine ID oder eine Map von Filtern</translation>
    </message>
    <message>
        <source>the filters for a %1</source>
        <translation>Filter für %1</translation>
    </message>
    <message>
        <source>Write %1 here.</source>
        <translation>Hier gehört %1 hin.</translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as ${%1.id}.</source>
        <translation>Wählen Sie eines der Attribute, etwa ${%1.id}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>„%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The stack has more than %1 instances of modules.</source>
        <translation>Der Stack hat mehr als %1 Modulinstanzen.</translation>
    </message>
    <message>
        <source>Ask for fewer, or split the stack.</source>
        <translation>Fordern Sie weniger an, oder teilen Sie den Stack.</translation>
    </message>
    <message>
        <source>the inputs of %1</source>
        <translation>Eingaben von %1</translation>
    </message>
    <message>
        <source>its default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; of %2 does not meet its condition, at %3.</source>
        <translation>Die Eingabe „%1“ von %2 erfüllt ihre Bedingung nicht, bei %3.</translation>
    </message>
    <message>
        <source>A resource may have at most %1 members.</source>
        <translation>Eine Ressource darf höchstens %1 Mitglieder haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but uuid() has no value before the first apply.</source>
        <translation>„%1“ muss beim Planen bekannt sein, aber uuid() hat vor dem ersten Anwenden keinen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but depends on %2, which is not built yet.</source>
        <translation>„%1“ muss beim Planen bekannt sein, hängt aber von %2 ab, was noch nicht gebaut ist.</translation>
    </message>
    <message>
        <source>Compute it from variables, or from how many members a group has.</source>
        <translation>Berechnen Sie es aus Variablen oder aus der Mitgliederzahl einer Gruppe.</translation>
    </message>
    <message>
        <source>&quot;count&quot; is null.</source>
        <translation>„count“ ist null.</translation>
    </message>
    <message>
        <source>Give a whole number; 0 for none.</source>
        <translation>Geben Sie eine ganze Zahl an; 0 für keine.</translation>
    </message>
    <message>
        <source>Give a map, or a list of text, whose keys may be shown.</source>
        <translation>Geben Sie eine Map oder eine Liste von Texten an, deren Schlüssel sichtbar sein dürfen.</translation>
    </message>
    <message>
        <source>The keys of &quot;for_each&quot; become addresses, so they cannot be sensitive.</source>
        <translation>Die Schlüssel von „for_each“ werden zu Adressen und können daher nicht vertraulich sein.</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; cannot go through this value.</source>
        <translation>„for_each“ kann diesen Wert nicht durchlaufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sensitive: it shows wherever the object does.</source>
        <translation>„%1“ kann nicht vertraulich sein: Es erscheint überall mit dem Objekt.</translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation>%1 ist keine Zeitdauer.</translation>
    </message>
    <message>
        <source>Write one such as 90s, 10m or 1h30m.</source>
        <translation>Schreiben Sie etwa 90s, 10m oder 1h30m.</translation>
    </message>
    <message>
        <source>&quot;depends_on&quot; takes resources of this file, not %1.</source>
        <translation>„depends_on“ nimmt Ressourcen dieser Datei, nicht %1.</translation>
    </message>
    <message>
        <source>List their keys, as in &quot;depends_on: [gateway]&quot;.</source>
        <translation>Listen Sie ihre Schlüssel auf, wie in „depends_on: [gateway]“.</translation>
    </message>
    <message>
        <source>The script %1 cannot be used. %2</source>
        <translation>Das Skript %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>A monitor of the type %1 has no &quot;%2&quot;.</source>
        <translation>Ein Monitor vom Typ %1 hat kein „%2“.</translation>
    </message>
    <message>
        <source>Remove it, or set &quot;type&quot; to HTTP or HTTPS.</source>
        <translation>Entfernen Sie es, oder setzen Sie „type“ auf HTTP oder HTTPS.</translation>
    </message>
    <message>
        <source>&quot;url_path&quot; must start with &quot;/&quot;.</source>
        <translation>„url_path“ muss mit „/“ beginnen.</translation>
    </message>
    <message>
        <source>Write one such as /health.</source>
        <translation>Schreiben Sie etwa /health.</translation>
    </message>
    <message>
        <source>%1 has no address to send traffic to.</source>
        <translation>%1 hat keine Adresse, an die Verkehr gehen kann.</translation>
    </message>
    <message>
        <source>Give the server a network.</source>
        <translation>Geben Sie dem Server ein Netzwerk.</translation>
    </message>
    <message>
        <source>A volume that is named here is used as it is.</source>
        <translation>Ein hier genanntes Volume wird genutzt, wie es ist.</translation>
    </message>
    <message>
        <source>Keep only &quot;volume&quot;, and set the rest on that volume.</source>
        <translation>Behalten Sie nur „volume“, und setzen Sie den Rest an diesem Volume.</translation>
    </message>
    <message>
        <source>The boot volume brings its own system, so the image would not be used.</source>
        <translation>Das Boot-Volume bringt sein eigenes System mit, das Image bliebe also ungenutzt.</translation>
    </message>
    <message>
        <source>Remove &quot;image&quot;, or give &quot;boot_volume&quot; only a size.</source>
        <translation>Entfernen Sie „image“, oder geben Sie „boot_volume“ nur eine Größe.</translation>
    </message>
    <message>
        <source>&quot;image&quot; is required in a server.</source>
        <translation>Ein Server braucht „image“.</translation>
    </message>
    <message>
        <source>Add &quot;image&quot;, or a &quot;boot_volume&quot; that names a volume or snapshot.</source>
        <translation>Ergänzen Sie „image“, oder ein „boot_volume“, das ein Volume oder einen Snapshot nennt.</translation>
    </message>
    <message>
        <source>One of %1 is required.</source>
        <translation>Eines von %1 ist erforderlich.</translation>
    </message>
    <message>
        <source>Add one of them.</source>
        <translation>Ergänzen Sie eines davon.</translation>
    </message>
    <message>
        <source>Only one of %1 may be given.</source>
        <translation>Nur eines von %1 darf angegeben sein.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Entfernen Sie „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>%1 cannot be a key pair&apos;s name.</source>
        <translation>%1 kann nicht der Name eines Schlüsselpaars sein.</translation>
    </message>
    <message>
        <source>Use only letters from A to Z, digits, spaces, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Verwenden Sie nur Buchstaben von A bis Z, Ziffern, Leerzeichen, „_“ und „-“.</translation>
    </message>
    <message>
        <source>This is a private key, which must stay on this machine.</source>
        <translation>Das ist ein privater Schlüssel, der auf diesem Rechner bleiben muss.</translation>
    </message>
    <message>
        <source>Give the public half, from the file that ends in .pub.</source>
        <translation>Geben Sie den öffentlichen Teil an, aus der Datei auf .pub.</translation>
    </message>
    <message>
        <source>This is not an OpenSSH public key.</source>
        <translation>Das ist kein öffentlicher OpenSSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Give the key&apos;s one line, which starts like &quot;ssh-ed25519 AAAA&quot;, or read it with ${file(&quot;~/.ssh/id_ed25519.pub&quot;)}.</source>
        <translation>Geben Sie die Zeile des Schlüssels an, die etwa mit „ssh-ed25519 AAAA“ beginnt, oder lesen Sie sie mit ${file(&quot;~/.ssh/id_ed25519.pub&quot;)}.</translation>
    </message>
    <message>
        <source>%1 is not a date or time.</source>
        <translation>%1 ist weder Datum noch Zeitpunkt.</translation>
    </message>
    <message>
        <source>Write one such as 2030-01-31 or 2030-01-31T12:00:00Z.</source>
        <translation>Schreiben Sie etwa 2030-01-31 oder 2030-01-31T12:00:00Z.</translation>
    </message>
    <message>
        <source>%1 is not a name in the DNS.</source>
        <translation>%1 ist kein DNS-Name.</translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;-&quot; and &quot;_&quot;, with dots between them.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, „-“ und „_“, mit Punkten dazwischen.</translation>
    </message>
    <message>
        <source>A %1 zone needs &quot;%2&quot;.</source>
        <translation>Eine %1-Zone braucht „%2“.</translation>
    </message>
    <message>
        <source>List the servers that it is copied from.</source>
        <translation>Listen Sie die Server auf, von denen sie kopiert wird.</translation>
    </message>
    <message>
        <source>Add the address of whoever looks after it.</source>
        <translation>Ergänzen Sie die Adresse der Person, die sie betreut.</translation>
    </message>
    <message>
        <source>A %1 zone has no &quot;%2&quot;.</source>
        <translation>Eine %1-Zone hat kein „%2“.</translation>
    </message>
    <message>
        <source>Remove it, or change &quot;type&quot;.</source>
        <translation>Entfernen Sie es, oder ändern Sie „type“.</translation>
    </message>
    <message>
        <source>%1 is not in the zone %2.</source>
        <translation>%1 liegt nicht in der Zone %2.</translation>
    </message>
    <message>
        <source>Write a name within it, such as www, or &quot;@&quot; for the zone itself.</source>
        <translation>Schreiben Sie einen Namen darin, etwa www, oder &quot;@&quot; für die Zone selbst.</translation>
    </message>
    <message>
        <source>A record set cannot be empty.</source>
        <translation>Ein Recordset kann nicht leer sein.</translation>
    </message>
    <message>
        <source>A CNAME has only one record.</source>
        <translation>Ein CNAME hat nur einen Record.</translation>
    </message>
    <message>
        <source>Add a record, or set &quot;enabled: false&quot;.</source>
        <translation>Ergänzen Sie einen Record, oder setzen Sie „enabled: false“.</translation>
    </message>
    <message>
        <source>Remove the others.</source>
        <translation>Entfernen Sie die anderen.</translation>
    </message>
    <message>
        <source>%1 is not an IPv%2 address.</source>
        <translation>%1 ist keine IPv%2-Adresse.</translation>
    </message>
    <message>
        <source>A is for IPv4, AAAA for IPv6, and CNAME for another name.</source>
        <translation>A ist für IPv4, AAAA für IPv6 und CNAME für einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not the name of a storage driver.</source>
        <translation>%1 ist nicht der Name eines Storage-Treibers.</translation>
    </message>
    <message>
        <source>Write one such as overlay2.</source>
        <translation>Schreiben Sie etwa overlay2.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Write one such as https://get.docker.com.</source>
        <translation>Schreiben Sie etwa https://get.docker.com.</translation>
    </message>
    <message>
        <source>%1 cannot be a registry mirror.</source>
        <translation>%1 kann kein Registry-Spiegel sein.</translation>
    </message>
    <message>
        <source>Write a web address with no login or query, such as https://mirror.example.com.</source>
        <translation>Schreiben Sie eine Webadresse ohne Anmeldedaten und Query, etwa https://mirror.example.com.</translation>
    </message>
    <message>
        <source>%1 is not a host&apos;s name or address.</source>
        <translation>%1 ist weder Name noch Adresse eines Hosts.</translation>
    </message>
    <message>
        <source>Write it alone, such as docker.example.com.</source>
        <translation>Schreiben Sie nur den Host, etwa docker.example.com.</translation>
    </message>
    <message>
        <source>This script runs as root, and anyone on its way could change it.</source>
        <translation>Dieses Skript läuft als root, und jeder auf dem Übertragungsweg könnte es ändern.</translation>
    </message>
    <message>
        <source>Use an https address.</source>
        <translation>Verwenden Sie eine https-Adresse.</translation>
    </message>
    <message>
        <source>&quot;tls_names&quot; needs &quot;tls_port&quot;.</source>
        <translation>„tls_names“ braucht „tls_port“.</translation>
    </message>
    <message>
        <source>Add &quot;tls_port: 2376&quot;.</source>
        <translation>Ergänzen Sie „tls_port: 2376“.</translation>
    </message>
    <message>
        <source>Port %1 is needed by SSH or the swarm.</source>
        <translation>Port %1 wird von SSH oder dem Swarm gebraucht.</translation>
    </message>
    <message>
        <source>Use 2376.</source>
        <translation>Verwenden Sie 2376.</translation>
    </message>
    <message>
        <source>%1 cannot be a user&apos;s name.</source>
        <translation>%1 kann kein Benutzername sein.</translation>
    </message>
    <message>
        <source>Write the name alone, such as debian.</source>
        <translation>Schreiben Sie nur den Namen, etwa debian.</translation>
    </message>
    <message>
        <source>&quot;key&quot; takes the path of a key file, not the key itself.</source>
        <translation>„key“ nimmt den Pfad einer Schlüsseldatei, nicht den Schlüssel selbst.</translation>
    </message>
    <message>
        <source>Write one such as ~/.ssh/id_ed25519. A generated key pair is used without &quot;key&quot;.</source>
        <translation>Schreiben Sie etwa ~/.ssh/id_ed25519. Ein erzeugtes Schlüsselpaar wird ohne „key“ genutzt.</translation>
    </message>
    <message>
        <source>&quot;host_key&quot; is not an OpenSSH public key.</source>
        <translation>„host_key“ ist kein öffentlicher OpenSSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Give the line in the host&apos;s /etc/ssh/ssh_host_ed25519_key.pub, which starts like &quot;ssh-ed25519 AAAA&quot;.</source>
        <translation>Geben Sie die Zeile aus /etc/ssh/ssh_host_ed25519_key.pub des Hosts an, die etwa mit „ssh-ed25519 AAAA“ beginnt.</translation>
    </message>
    <message>
        <source>Write it alone. The user and the port go under &quot;ssh&quot;.</source>
        <translation>Schreiben Sie nur den Host. Benutzer und Port gehören unter „ssh“.</translation>
    </message>
    <message>
        <source>Glance has no room for a property &quot;%1&quot;.</source>
        <translation>Glance hat keinen Platz für eine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>Use the image&apos;s field of that name if it has one, or choose another key.</source>
        <translation>Verwenden Sie das gleichnamige Feld des Images, falls es eines hat, oder wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>boot volume</source>
        <translation>Boot-Volume</translation>
    </message>
    <message>
        <source>port on %1</source>
        <translation>Port in %1</translation>
    </message>
    <message>
        <source>%1: %2 cannot be a node&apos;s label.</source>
        <translation>%1: %2 kann kein Label eines Knotens sein.</translation>
    </message>
    <message>
        <source>Each has up to 63 letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;; a key may start like &quot;example.com/&quot;.</source>
        <translation>Jeder Teil hat bis zu 63 Buchstaben, Ziffern, „-“, „_“ und „.“; ein Schlüssel darf etwa mit „example.com/“ beginnen.</translation>
    </message>
    <message>
        <source>%1 is not a taint.</source>
        <translation>%1 ist kein Taint.</translation>
    </message>
    <message>
        <source>Write key=value:NoSchedule or key:NoSchedule. The other effects are PreferNoSchedule and NoExecute.</source>
        <translation>Schreiben Sie key=value:NoSchedule oder key:NoSchedule. Die anderen Effekte sind PreferNoSchedule und NoExecute.</translation>
    </message>
    <message>
        <source>%1 is in this cluster twice.</source>
        <translation>%1 steht zweimal in diesem Cluster.</translation>
    </message>
    <message>
        <source>List it once. Without workers, the control plane runs pods too.</source>
        <translation>Nennen Sie es einmal. Ohne Worker führt auch die Control Plane Pods aus.</translation>
    </message>
    <message>
        <source>A control plane has one or three machines, not %1.</source>
        <translation>Eine Control Plane hat eine oder drei Maschinen, nicht %1.</translation>
    </message>
    <message>
        <source>Three survive the loss of one. Two survive none, and fail twice as often as one.</source>
        <translation>Drei überstehen den Verlust einer Maschine. Zwei überstehen keinen und fallen doppelt so oft aus wie eine.</translation>
    </message>
    <message>
        <source>%1 is not a version of Kubernetes that can be built.</source>
        <translation>%1 ist keine Kubernetes-Version, die sich bauen lässt.</translation>
    </message>
    <message>
        <source>Write one such as 1.34 or 1.34.2, from 1.%1 on.</source>
        <translation>Schreiben Sie etwa 1.34 oder 1.34.2, ab 1.%1.</translation>
    </message>
    <message>
        <source>Write one such as api.example.com or 203.0.113.7:443.</source>
        <translation>Schreiben Sie etwa api.example.com oder 203.0.113.7:443.</translation>
    </message>
    <message>
        <source>%1 is not a repository of images.</source>
        <translation>%1 ist kein Image-Repository.</translation>
    </message>
    <message>
        <source>Write one such as registry.example.com:5000/kubernetes, without &quot;https://&quot;.</source>
        <translation>Schreiben Sie etwa registry.example.com:5000/kubernetes, ohne „https://“.</translation>
    </message>
    <message>
        <source>A pod network has &quot;manifest&quot; or &quot;manifest_on_node&quot;, not both.</source>
        <translation>Ein Pod-Netzwerk hat „manifest“ oder „manifest_on_node“, nicht beides.</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>%1 cannot be split among the nodes.</source>
        <translation>%1 lässt sich nicht auf die Knoten aufteilen.</translation>
    </message>
    <message>
        <source>Each takes a /24, so write a range such as 10.244.0.0/16.</source>
        <translation>Jeder nimmt ein /24; schreiben Sie also einen Bereich wie 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>%1 is too small for this many nodes.</source>
        <translation>%1 ist zu klein für so viele Knoten.</translation>
    </message>
    <message>
        <source>%1 overlaps the range of the cluster&apos;s services.</source>
        <translation>%1 überschneidet sich mit dem Service-Bereich des Clusters.</translation>
    </message>
    <message>
        <source>Choose one outside %1.</source>
        <translation>Wählen Sie einen außerhalb von %1.</translation>
    </message>
    <message>
        <source>The default pod network cannot use %1.</source>
        <translation>Das Standard-Pod-Netzwerk kann %1 nicht nutzen.</translation>
    </message>
    <message>
        <source>Write an IPv4 range, or give a manifest of your own.</source>
        <translation>Schreiben Sie einen IPv4-Bereich, oder geben Sie ein eigenes Manifest an.</translation>
    </message>
    <message>
        <source>Write settings under their document&apos;s kind, as in {KubeletConfiguration: {maxPods: 200}}.</source>
        <translation>Schreiben Sie Einstellungen unter die Art ihres Dokuments, wie in {KubeletConfiguration: {maxPods: 200}}.</translation>
    </message>
    <message>
        <source>&quot;kubeadm&quot; must be a map, not %1.</source>
        <translation>„kubeadm“ muss eine Map sein, nicht %1.</translation>
    </message>
    <message>
        <source>kubeadm has no document of the kind &quot;%1&quot;.</source>
        <translation>kubeadm hat kein Dokument der Art „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a map, not %2.</source>
        <translation>„%1“ muss eine Map sein, nicht %2.</translation>
    </message>
    <message>
        <source>Stackwright sets &quot;%1&quot; itself.</source>
        <translation>Stackwright setzt „%1“ selbst.</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s field &quot;%1&quot;.</source>
        <translation>Verwenden Sie das Feld „%1“ des Clusters.</translation>
    </message>
    <message>
        <source>Patches would be lost at the next upgrade or change of settings.</source>
        <translation>Patches gingen beim nächsten Upgrade oder Ändern der Einstellungen verloren.</translation>
    </message>
    <message>
        <source>Use &quot;extraArgs&quot; and &quot;extraVolumes&quot; in ClusterConfiguration, or KubeletConfiguration.</source>
        <translation>Verwenden Sie „extraArgs“ und „extraVolumes“ in ClusterConfiguration, oder KubeletConfiguration.</translation>
    </message>
    <message>
        <source>Write Keystone&apos;s, as the nodes reach it.</source>
        <translation>Schreiben Sie die von Keystone, wie die Knoten es erreichen.</translation>
    </message>
    <message>
        <source>&quot;settings&quot; must hold the sections of cloud.conf, each with plain values.</source>
        <translation>„settings“ muss die Abschnitte von cloud.conf enthalten, jeden mit einfachen Werten.</translation>
    </message>
    <message>
        <source>Write them as in {LoadBalancer: {floating-network-id: ID}}.</source>
        <translation>Schreiben Sie sie wie in {LoadBalancer: {floating-network-id: ID}}.</translation>
    </message>
    <message>
        <source>A listener with &quot;%1&quot; has a pool of its own.</source>
        <translation>Ein Listener mit „%1“ hat einen eigenen Pool.</translation>
    </message>
    <message>
        <source>Remove &quot;default_pool&quot; or &quot;%1&quot;.</source>
        <translation>Entfernen Sie „default_pool“ oder „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the type %2.</source>
        <translation>„%1“ passt nicht zum Typ %2.</translation>
    </message>
    <message>
        <source>Remove it, or choose another &quot;type&quot;.</source>
        <translation>Entfernen Sie es, oder wählen Sie einen anderen „type“.</translation>
    </message>
    <message>
        <source>An integer needs a &quot;max&quot; that is not below its &quot;min&quot;.</source>
        <translation>Eine ganze Zahl braucht ein „max“, das nicht unter ihrem „min“ liegt.</translation>
    </message>
    <message>
        <source>Write a range such as &quot;min: 1, max: 100&quot;.</source>
        <translation>Schreiben Sie einen Bereich wie „min: 1, max: 100“.</translation>
    </message>
    <message>
        <source>&quot;characters&quot; must list all that may be drawn.</source>
        <translation>„characters“ muss alle Zeichen nennen, die gezogen werden dürfen.</translation>
    </message>
    <message>
        <source>Give at least one, and leave &quot;special&quot; out.</source>
        <translation>Geben Sie mindestens eines an, und lassen Sie „special“ weg.</translation>
    </message>
    <message>
        <source>A path cannot be sensitive: it shows wherever the file does.</source>
        <translation>Ein Pfad kann nicht vertraulich sein: Er erscheint überall mit der Datei.</translation>
    </message>
    <message>
        <source>%1 does not name a file.</source>
        <translation>%1 bezeichnet keine Datei.</translation>
    </message>
    <message>
        <source>Write a path such as out/inventory.ini.</source>
        <translation>Schreiben Sie einen Pfad wie out/inventory.ini.</translation>
    </message>
    <message>
        <source>%1 is not a mode that lets you read the file.</source>
        <translation>%1 ist kein Modus, mit dem Sie die Datei lesen können.</translation>
    </message>
    <message>
        <source>Write one in octal, from 0400 to 0777.</source>
        <translation>Schreiben Sie ihn oktal, von 0400 bis 0777.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for IPv6 subnets.</source>
        <translation>„%1“ ist für IPv6-Subnetze.</translation>
    </message>
    <message>
        <source>Remove it, or give a range such as fd00:1::/64.</source>
        <translation>Entfernen Sie es, oder geben Sie einen Bereich wie fd00:1::/64 an.</translation>
    </message>
    <message>
        <source>The two IPv6 modes differ.</source>
        <translation>Die beiden IPv6-Modi unterscheiden sich.</translation>
    </message>
    <message>
        <source>Give both the same value, or only one of them.</source>
        <translation>Geben Sie beiden denselben Wert, oder setzen Sie nur einen.</translation>
    </message>
    <message>
        <source>Neutron takes an IPv6 mode only with DHCP on.</source>
        <translation>Neutron nimmt einen IPv6-Modus nur mit eingeschaltetem DHCP.</translation>
    </message>
    <message>
        <source>Remove &quot;enable_dhcp&quot;.</source>
        <translation>Entfernen Sie „enable_dhcp“.</translation>
    </message>
    <message>
        <source>Servers that choose their own addresses need a /64.</source>
        <translation>Server, die ihre Adressen selbst wählen, brauchen ein /64.</translation>
    </message>
    <message>
        <source>Change the range, or use dhcpv6-stateful.</source>
        <translation>Ändern Sie den Bereich, oder verwenden Sie dhcpv6-stateful.</translation>
    </message>
    <message>
        <source>%1 is an address within a range, not the range itself.</source>
        <translation>%1 ist eine Adresse in einem Bereich, nicht der Bereich selbst.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>%1 cannot be this subnet&apos;s gateway.</source>
        <translation>%1 kann nicht das Gateway dieses Subnetzes sein.</translation>
    </message>
    <message>
        <source>Give an address in its range, or &quot;none&quot;.</source>
        <translation>Geben Sie eine Adresse in seinem Bereich an, oder „none“.</translation>
    </message>
    <message>
        <source>%1 is not a MAC address.</source>
        <translation>%1 ist keine MAC-Adresse.</translation>
    </message>
    <message>
        <source>Write one such as fa:16:3e:00:00:01.</source>
        <translation>Schreiben Sie etwa fa:16:3e:00:00:01.</translation>
    </message>
    <message>
        <source>%1 is neither an address nor a range.</source>
        <translation>%1 ist weder Adresse noch Bereich.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5 or 10.244.0.0/16.</source>
        <translation>Schreiben Sie etwa 10.0.0.5 oder 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs port security, which is off.</source>
        <translation>„%1“ braucht Port-Sicherheit, die ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Remove it, or remove &quot;port_security_enabled&quot;.</source>
        <translation>Entfernen Sie es, oder entfernen Sie „port_security_enabled“.</translation>
    </message>
    <message>
        <source>%1 is not a file&apos;s mode.</source>
        <translation>%1 ist kein Dateimodus.</translation>
    </message>
    <message>
        <source>Write one in octal, such as 0644.</source>
        <translation>Schreiben Sie ihn oktal, etwa 0644.</translation>
    </message>
    <message>
        <source>%1 is not a path.</source>
        <translation>%1 ist kein Pfad.</translation>
    </message>
    <message>
        <source>Name a file or a folder.</source>
        <translation>Nennen Sie eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>Write one such as http://localhost:8080/health.</source>
        <translation>Schreiben Sie etwa http://localhost:8080/health.</translation>
    </message>
    <message>
        <source>&quot;reboot&quot; can only be true.</source>
        <translation>„reboot“ kann nur true sein.</translation>
    </message>
    <message>
        <source>To do without the reboot, take the step out.</source>
        <translation>Um auf den Neustart zu verzichten, entfernen Sie den Schritt.</translation>
    </message>
    <message>
        <source>%1 cannot be a variable&apos;s name.</source>
        <translation>%1 kann kein Variablenname sein.</translation>
    </message>
    <message>
        <source>Use letters, digits and &quot;_&quot;, and no digit first.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern und „_“, ohne Ziffer am Anfang.</translation>
    </message>
    <message>
        <source>A variable cannot hold a null character.</source>
        <translation>Eine Variable kann kein Nullzeichen enthalten.</translation>
    </message>
    <message>
        <source>Encode the value, or upload it as a file.</source>
        <translation>Kodieren Sie den Wert, oder laden Sie ihn als Datei hoch.</translation>
    </message>
    <message>
        <source>This step prints nothing to capture.</source>
        <translation>Dieser Schritt gibt nichts aus, was sich erfassen ließe.</translation>
    </message>
    <message>
        <source>Use &quot;capture&quot; with &quot;run&quot;, &quot;script&quot; or &quot;local&quot;.</source>
        <translation>Verwenden Sie „capture“ mit „run“, „script“ oder „local“.</translation>
    </message>
    <message>
        <source>&quot;sudo&quot; is for steps on the host.</source>
        <translation>„sudo“ ist für Schritte auf dem Host.</translation>
    </message>
    <message>
        <source>A local command runs as you. Remove &quot;sudo&quot;.</source>
        <translation>Ein lokaler Befehl läuft unter Ihrem Benutzer. Entfernen Sie „sudo“.</translation>
    </message>
    <message>
        <source>A provision needs &quot;steps&quot; or &quot;on_destroy&quot;.</source>
        <translation>Eine Provisionierung braucht „steps“ oder „on_destroy“.</translation>
    </message>
    <message>
        <source>Add one such as &quot;steps: [{run: uptime}]&quot;.</source>
        <translation>Ergänzen Sie etwa „steps: [{run: uptime}]“.</translation>
    </message>
    <message>
        <source>The next hop is IPv%1, but the destination is IPv%2.</source>
        <translation>Der nächste Hop ist IPv%1, aber das Ziel ist IPv%2.</translation>
    </message>
    <message>
        <source>Give both in the same version.</source>
        <translation>Geben Sie beide in derselben Version an.</translation>
    </message>
    <message>
        <source>%1 has no network for the address to lead to.</source>
        <translation>%1 hat kein Netzwerk, zu dem die Adresse führen kann.</translation>
    </message>
    <message>
        <source>%1 is not a protocol.</source>
        <translation>%1 ist kein Protokoll.</translation>
    </message>
    <message>
        <source>Use tcp, udp, icmp, any, or an IP protocol&apos;s name or number.</source>
        <translation>Verwenden Sie tcp, udp, icmp, any oder Name oder Nummer eines IP-Protokolls.</translation>
    </message>
    <message>
        <source>Only ICMP rules have a type.</source>
        <translation>Nur ICMP-Regeln haben einen Typ.</translation>
    </message>
    <message>
        <source>Set &quot;protocol: icmp&quot;, or use &quot;port&quot;.</source>
        <translation>Setzen Sie „protocol: icmp“, oder verwenden Sie „port“.</translation>
    </message>
    <message>
        <source>An ICMP code needs a type.</source>
        <translation>Ein ICMP-Code braucht einen Typ.</translation>
    </message>
    <message>
        <source>Add &quot;icmp_type&quot;.</source>
        <translation>Ergänzen Sie „icmp_type“.</translation>
    </message>
    <message>
        <source>%1 is not a port or a range of ports.</source>
        <translation>%1 ist weder Port noch Portbereich.</translation>
    </message>
    <message>
        <source>Write one such as 22 or 8000-8100, from 1 to 65535.</source>
        <translation>Schreiben Sie etwa 22 oder 8000-8100, von 1 bis 65535.</translation>
    </message>
    <message>
        <source>A port needs a protocol that has ports.</source>
        <translation>Ein Port braucht ein Protokoll, das Ports hat.</translation>
    </message>
    <message>
        <source>Set &quot;protocol&quot; to tcp or udp, or remove &quot;port&quot;.</source>
        <translation>Setzen Sie „protocol“ auf tcp oder udp, oder entfernen Sie „port“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the direction %2.</source>
        <translation>„%1“ passt nicht zur Richtung %2.</translation>
    </message>
    <message>
        <source>An ingress rule has &quot;from&quot; or &quot;from_group&quot;; one with &quot;direction: egress&quot; has &quot;to&quot; or &quot;to_group&quot;.</source>
        <translation>Eine Ingress-Regel hat „from“ oder „from_group“; eine mit „direction: egress“ hat „to“ oder „to_group“.</translation>
    </message>
    <message>
        <source>The range is not of this ethertype.</source>
        <translation>Der Bereich hat nicht diesen Ethertype.</translation>
    </message>
    <message>
        <source>Remove &quot;ethertype&quot;; it follows from the range.</source>
        <translation>Entfernen Sie „ethertype“; er folgt aus dem Bereich.</translation>
    </message>
    <message>
        <source>This server will have no network.</source>
        <translation>Dieser Server wird kein Netzwerk haben.</translation>
    </message>
    <message>
        <source>Add &quot;networks&quot;, or write &quot;networks: []&quot; if that is meant.</source>
        <translation>Ergänzen Sie „networks“, oder schreiben Sie „networks: []“, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>A port brings its own address pairs.</source>
        <translation>Ein Port bringt eigene Adresspaare mit.</translation>
    </message>
    <message>
        <source>Move &quot;allowed_address_pairs&quot; to the port.</source>
        <translation>Verschieben Sie „allowed_address_pairs“ zum Port.</translation>
    </message>
    <message>
        <source>A port brings its own address.</source>
        <translation>Ein Port bringt seine eigene Adresse mit.</translation>
    </message>
    <message>
        <source>Move &quot;fixed_ip&quot; to the port&apos;s &quot;fixed_ips&quot;.</source>
        <translation>Verschieben Sie „fixed_ip“ in „fixed_ips“ des Ports.</translation>
    </message>
    <message>
        <source>These groups would protect nothing: they apply only to the networks that a server joins itself.</source>
        <translation>Diese Gruppen würden nichts schützen: Sie gelten nur für Netzwerke, denen ein Server selbst beitritt.</translation>
    </message>
    <message>
        <source>Set &quot;security_groups&quot; on the server&apos;s ports.</source>
        <translation>Setzen Sie „security_groups“ an den Ports des Servers.</translation>
    </message>
    <message>
        <source>&quot;scheduler_hints&quot; must be a map.</source>
        <translation>„scheduler_hints“ muss eine Map sein.</translation>
    </message>
    <message>
        <source>Write one such as {different_host: [&quot;${db.id}&quot;]}.</source>
        <translation>Schreiben Sie etwa {different_host: [&quot;${db.id}&quot;]}.</translation>
    </message>
    <message>
        <source>The group has a field of its own.</source>
        <translation>Die Gruppe hat ein eigenes Feld.</translation>
    </message>
    <message>
        <source>Name it in &quot;server_group&quot;.</source>
        <translation>Nennen Sie sie in „server_group“.</translation>
    </message>
    <message>
        <source>The user data is larger than the 48 KiB that Nova takes.</source>
        <translation>Die User-Data sind größer als die 48 KiB, die Nova annimmt.</translation>
    </message>
    <message>
        <source>Have the server download the larger parts.</source>
        <translation>Lassen Sie den Server die größeren Teile herunterladen.</translation>
    </message>
    <message>
        <source>No cloud holds a %1.</source>
        <translation>Die Art %1 liegt in keiner Cloud.</translation>
    </message>
    <message>
        <source>A password does not belong in the file. Pass it in as a variable.</source>
        <translation>Ein Passwort gehört nicht in die Datei. Übergeben Sie es als Variable.</translation>
    </message>
    <message>
        <source>A link has no ID. It is adopted along with what it links.</source>
        <translation>Eine Verknüpfung hat keine ID. Sie wird mit dem übernommen, was sie verknüpft.</translation>
    </message>
    <message>
        <source>Its private key is not in the cloud. Give its &quot;public_key&quot;.</source>
        <translation>Sein privater Schlüssel liegt nicht in der Cloud. Geben Sie seinen „public_key“ an.</translation>
    </message>
    <message>
        <source>%1 cannot adopt %2.</source>
        <translation>%1 kann %2 nicht übernehmen.</translation>
    </message>
    <message>
        <source>Check the ID, or remove &quot;adopt&quot; to make a new one.</source>
        <translation>Prüfen Sie die ID, oder entfernen Sie „adopt“, um ein neues Objekt zu erstellen.</translation>
    </message>
    <message>
        <source>That is a name, which may mean another object tomorrow. Write its ID: %1</source>
        <translation>Das ist ein Name, der morgen ein anderes Objekt meinen kann. Schreiben Sie die ID: %1</translation>
    </message>
    <message>
        <source>It is %1 already. To rename that, use &quot;moved_from&quot;.</source>
        <translation>Es ist schon %1. Zum Umbenennen nutzen Sie „moved_from“.</translation>
    </message>
    <message>
        <source>It is not as the file describes it, and cannot be changed. Describe it as it is.</source>
        <translation>Es ist nicht so, wie die Datei es beschreibt, und lässt sich nicht ändern. Beschreiben Sie es, wie es ist.</translation>
    </message>
    <message>
        <source>%1 takes over the %2 %3.</source>
        <translation>%1 übernimmt %2 %3.</translation>
    </message>
    <message>
        <source>From the next apply on, this stack changes and destroys it.</source>
        <translation>Ab dem nächsten Anwenden ändert und löscht dieser Stack das Objekt.</translation>
    </message>
    <message>
        <source>It has the mark of the stack &quot;%1&quot;. Let that one forget it first, or both will change it.</source>
        <translation>Es trägt die Markierung des Stacks „%1“. Lassen Sie jenen es zuerst vergessen, sonst ändern es beide.</translation>
    </message>
    <message>
        <source>The %1 of %2 is not the one that the file&apos;s value means today. It stays as it is.</source>
        <translation>%1 von %2 ist nicht das, was der Wert in der Datei heute meint. Es bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>It changes when that value does.</source>
        <translation>Es ändert sich, wenn sich dieser Wert ändert.</translation>
    </message>
    <message>
        <source>It would be destroyed at once. %1
Describe it as it is, or list the field under &quot;ignore_changes&quot;.</source>
        <translation>Es würde sofort gelöscht. %1
Beschreiben Sie es, wie es ist, oder nennen Sie das Feld unter „ignore_changes“.</translation>
    </message>
    <message>
        <source>%1 has no subnet in this file, and a server cannot start on a network without one.</source>
        <translation>%1 hat in dieser Datei kein Subnetz, und ohne eines kann kein Server in einem Netzwerk starten.</translation>
    </message>
    <message>
        <source>Add a subnet to it.</source>
        <translation>Fügen Sie ihm ein Subnetz hinzu.</translation>
    </message>
    <message>
        <source>%1 has no router in this file, and a floating address needs one.</source>
        <translation>%1 hat in dieser Datei keinen Router, und eine Floating IP braucht einen.</translation>
    </message>
    <message>
        <source>Add a router with an external network, and connect it to that network.</source>
        <translation>Fügen Sie einen Router mit externem Netz hinzu, und verbinden Sie ihn mit diesem Netzwerk.</translation>
    </message>
    <message>
        <source>This plan deletes %1 and creates %2, which looks the same.</source>
        <translation>Dieser Plan löscht %1 und erstellt %2, was gleich aussieht.</translation>
    </message>
    <message>
        <source>If it was only renamed, keep it with &quot;moved_from: %1&quot;.</source>
        <translation>Wurde es nur umbenannt, behalten Sie es mit „moved_from: %1“.</translation>
    </message>
    <message>
        <source>This plan creates %1, but the cloud has %2, which was built as that and is not in the state.</source>
        <translation>Dieser Plan erstellt %1, aber die Cloud hat %2, das dafür gebaut wurde und nicht im State steht.</translation>
    </message>
    <message>
        <source>If it was kept or forgotten, that is as expected. To take it back, run &quot;stackwright state recover&quot;.</source>
        <translation>Wurde es behalten oder vergessen, ist das zu erwarten. Um es zurückzuholen, führen Sie „stackwright state recover“ aus.</translation>
    </message>
    <message>
        <source>A port can have only one listener. Change or remove one.</source>
        <translation>Ein Port kann nur einen Listener haben. Ändern oder entfernen Sie einen.</translation>
    </message>
    <message>
        <source>A pool takes an address and port once. Remove one.</source>
        <translation>Ein Pool nimmt Adresse und Port nur einmal. Entfernen Sie ein Mitglied.</translation>
    </message>
    <message>
        <source>List all records of one name and type in one resource.</source>
        <translation>Nennen Sie alle Records eines Namens und Typs in einer Ressource.</translation>
    </message>
    <message>
        <source>%1 clashes with %2.</source>
        <translation>%1 kollidiert mit %2.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>RAM (MiB)</translation>
    </message>
    <message>
        <source>Server groups</source>
        <translation>Servergruppen</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Storage (GiB)</source>
        <translation>Speicher (GiB)</translation>
    </message>
    <message>
        <source>Floating IPs</source>
        <translation>Floating IPs</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netzwerke</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation>Sicherheitsgruppen</translation>
    </message>
    <message>
        <source>Security rules</source>
        <translation>Sicherheitsregeln</translation>
    </message>
    <message>
        <source>Load balancers</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Pool members</source>
        <translation>Pool-Mitglieder</translation>
    </message>
    <message>
        <source>Health monitors</source>
        <translation>Health Monitors</translation>
    </message>
    <message>
        <source>DNS zones</source>
        <translation>DNS-Zonen</translation>
    </message>
    <message>
        <source>%1 is taken as done.</source>
        <translation>%1 gilt als erledigt.</translation>
    </message>
    <message>
        <source>Nothing checks that, and nothing runs for it now.</source>
        <translation>Nichts prüft das, und jetzt läuft nichts dafür.</translation>
    </message>
    <message>
        <source>%1 is to stay in the cloud, which it cannot if %2 is deleted.</source>
        <translation>%1 soll in der Cloud bleiben, was nicht geht, wenn %2 gelöscht wird.</translation>
    </message>
    <message>
        <source>Set &quot;keep: true&quot; on that too, or apply without it on %1.</source>
        <translation>Setzen Sie auch dort „keep: true“, oder wenden Sie ohne diese Angabe bei %1 an.</translation>
    </message>
    <message>
        <source>Nova would delete the volume %1 together with %2, and this plan does not.</source>
        <translation>Nova würde das Volume %1 zusammen mit %2 löschen, dieser Plan aber nicht.</translation>
    </message>
    <message>
        <source>Tell it not to: openstack server volume set --preserve-on-termination %1 %2</source>
        <translation>Verhindern Sie das: openstack server volume set --preserve-on-termination %1 %2</translation>
    </message>
    <message>
        <source>Its subnet is going away.</source>
        <translation>Das zugehörige Subnetz entfällt.</translation>
    </message>
    <message>
        <source>It stays with the old server.</source>
        <translation>Es bleibt beim alten Server.</translation>
    </message>
    <message>
        <source>Neutron deletes it together with its router interface.</source>
        <translation>Neutron löscht es zusammen mit seiner Router-Schnittstelle.</translation>
    </message>
    <message>
        <source>Its private half was lost with the state, and a new server needs one.</source>
        <translation>Sein privater Teil ging mit dem State verloren, und ein neuer Server braucht einen.</translation>
    </message>
    <message>
        <source>Its server is replaced.</source>
        <translation>Der zugehörige Server wird ersetzt.</translation>
    </message>
    <message>
        <source>The state does not have its secret, and the cloud does not tell it.</source>
        <translation>Der State hat sein Secret nicht, und die Cloud verrät es nicht.</translation>
    </message>
    <message>
        <source>The router interface that it goes through is going away.</source>
        <translation>Die Router-Schnittstelle, über die es läuft, entfällt.</translation>
    </message>
    <message>
        <source>The fixed address that it leads to changes.</source>
        <translation>Die feste Adresse, zu der sie führt, ändert sich.</translation>
    </message>
    <message>
        <source>Removing %1 would delete a port that this stack did not make.</source>
        <translation>Das Entfernen von %1 würde einen Port löschen, den dieser Stack nicht erstellt hat.</translation>
    </message>
    <message>
        <source>Give it a port of this file, or a subnet.</source>
        <translation>Geben Sie einen Port dieser Datei oder ein Subnetz an.</translation>
    </message>
    <message>
        <source>%1 is on a network whose last subnet this plan deletes.</source>
        <translation>%1 liegt in einem Netzwerk, dessen letztes Subnetz dieser Plan löscht.</translation>
    </message>
    <message>
        <source>Keep a subnet there, or take it off that network.</source>
        <translation>Behalten Sie dort ein Subnetz, oder nehmen Sie es aus diesem Netzwerk.</translation>
    </message>
    <message>
        <source>The server %1 is locked, so Nova refuses to change it.</source>
        <translation>Der Server %1 ist gesperrt, daher verweigert Nova die Änderung.</translation>
    </message>
    <message>
        <source>If the lock is no longer needed: openstack server unlock %1</source>
        <translation>Wenn die Sperre nicht mehr nötig ist: openstack server unlock %1</translation>
    </message>
    <message>
        <source>The server %1 is in rescue mode, so Nova refuses to change it.</source>
        <translation>Der Server %1 ist im Rescue-Modus, daher verweigert Nova die Änderung.</translation>
    </message>
    <message>
        <source>When its repair is done: openstack server unrescue %1</source>
        <translation>Nach der Reparatur: openstack server unrescue %1</translation>
    </message>
    <message>
        <source>The server %1 awaits the end of a resize that this stack did not begin, so Nova refuses to change it.</source>
        <translation>Der Server %1 wartet auf das Ende eines Resize, den dieser Stack nicht begonnen hat, daher verweigert Nova die Änderung.</translation>
    </message>
    <message>
        <source>Confirm or revert it: openstack server resize confirm %1</source>
        <translation>Bestätigen oder verwerfen Sie ihn: openstack server resize confirm %1</translation>
    </message>
    <message>
        <source>Its swarm is founded anew.</source>
        <translation>Sein Swarm wird neu gegründet.</translation>
    </message>
    <message>
        <source>The floating addresses on the way to it change.</source>
        <translation>Die Floating IPs auf dem Weg dorthin ändern sich.</translation>
    </message>
    <message>
        <source>If Docker runs on %1 already and its settings change, it is restarted.</source>
        <translation>Läuft Docker schon auf %1 und ändern sich seine Einstellungen, wird es neu gestartet.</translation>
    </message>
    <message>
        <source>That stops containers which have no restart policy.</source>
        <translation>Das stoppt Container ohne Restart-Policy.</translation>
    </message>
    <message>
        <source>This plan replaces or rebuilds %1 of the %2 machines that govern %3. The rest could not go on.</source>
        <translation>Dieser Plan ersetzt %1 der %2 Maschinen, die %3 steuern, oder setzt sie neu auf. Der Rest könnte nicht weiterarbeiten.</translation>
    </message>
    <message>
        <source>Change fewer than half of them in each apply.</source>
        <translation>Ändern Sie bei jedem Anwenden weniger als die Hälfte.</translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s) of %1 are replaced or rebuilt at once, without being drained.</source>
        <translation>
            <numerusform>%n Worker von %1 wird ersetzt oder neu aufgesetzt, ohne geleert zu werden.</numerusform>
            <numerusform>%n Worker von %1 werden zugleich ersetzt oder neu aufgesetzt, ohne geleert zu werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move their pods first, add new workers, and take the old ones out of &quot;workers&quot;.</source>
        <translation>Um ihre Pods zuerst umzuziehen, fügen Sie neue Worker hinzu und nehmen die alten aus „workers“.</translation>
    </message>
    <message>
        <source>It was asked to be replaced.</source>
        <translation>Das Ersetzen wurde angefordert.</translation>
    </message>
    <message>
        <source>A new value is drawn.</source>
        <translation>Ein neuer Wert wird gezogen.</translation>
    </message>
    <message>
        <source>An earlier run did not finish it; this one goes on from there.</source>
        <translation>Ein früherer Lauf wurde damit nicht fertig; dieser macht dort weiter.</translation>
    </message>
    <message>
        <source>An earlier run on %1 has no step left to do.</source>
        <translation>Ein früherer Lauf auf %1 hat keinen offenen Schritt mehr.</translation>
    </message>
    <message>
        <source>On %1, %2 was interrupted: outcome unknown. It runs again, then those after it.</source>
        <translation>Auf %1 wurde %2 unterbrochen: Ergebnis unbekannt. Er läuft erneut, dann die folgenden.</translation>
    </message>
    <message>
        <source>On %1, it resumes at %2.</source>
        <translation>Auf %1 geht es bei %2 weiter.</translation>
    </message>
    <message>
        <source>None of its control plane is left, so it is built anew.</source>
        <translation>Von seiner Control Plane ist nichts übrig, daher wird er neu gebaut.</translation>
    </message>
    <message>
        <source>%1 is another machine now.</source>
        <translation>%1 ist jetzt eine andere Maschine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change in place.</source>
        <translation>„%1“ lässt sich nicht im Bestand ändern.</translation>
    </message>
    <message>
        <source>It was asked to run again.</source>
        <translation>Die erneute Ausführung wurde angefordert.</translation>
    </message>
    <message>
        <source>%1 may be a fresh system now.</source>
        <translation>%1 ist jetzt vielleicht ein frisches System.</translation>
    </message>
    <message>
        <source>An earlier run began to take it down.</source>
        <translation>Ein früherer Lauf hat mit dem Abbau begonnen.</translation>
    </message>
    <message>
        <source>Its triggers change, so its steps run again.</source>
        <translation>Die Auslöser ändern sich, daher laufen die Schritte erneut.</translation>
    </message>
    <message>
        <source>The file asks for something else now.</source>
        <translation>Die Datei verlangt jetzt etwas anderes.</translation>
    </message>
    <message>
        <source>The steps of %1 are not those that ran. They do not run again by themselves.</source>
        <translation>Die Schritte von %1 sind nicht die, die gelaufen sind. Von selbst laufen sie nicht erneut.</translation>
    </message>
    <message>
        <source>To run them, choose &quot;Run again&quot; in the studio, add --rerun &apos;%1&apos;, or change &quot;triggers&quot;.</source>
        <translation>Um sie auszuführen, wählen Sie im Studio „Erneut ausführen“, ergänzen --rerun &apos;%1&apos; oder ändern „triggers“.</translation>
    </message>
    <message>
        <source>%1 is nothing that can run again.</source>
        <translation>%1 ist nichts, was erneut laufen kann.</translation>
    </message>
    <message>
        <source>Only a provision, a Docker host or a cluster can.</source>
        <translation>Das können nur eine Provisionierung, ein Docker-Host oder ein Cluster.</translation>
    </message>
    <message>
        <source>&quot;moved_from&quot; takes an address as it was, and no expression.</source>
        <translation>„moved_from“ nimmt eine frühere Adresse, keinen Ausdruck.</translation>
    </message>
    <message>
        <source>Write the former key, such as web, or a member, such as web[0] or web[&quot;eu&quot;].</source>
        <translation>Schreiben Sie den früheren Schlüssel, etwa web, oder ein Mitglied, etwa web[0] oder web[&quot;eu&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no members to move anything to.</source>
        <translation>„%1“ hat keine Mitglieder, zu denen sich etwas verschieben ließe.</translation>
    </message>
    <message>
        <source>Give &quot;moved_from&quot; one address.</source>
        <translation>Geben Sie „moved_from“ eine einzelne Adresse.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no resource &quot;%2&quot;.</source>
        <translation>Das Modul „%1“ hat keine Ressource „%2“.</translation>
    </message>
    <message>
        <source>%1 is still in the file, so it cannot have moved.</source>
        <translation>%1 steht noch in der Datei und kann daher nicht verschoben sein.</translation>
    </message>
    <message>
        <source>Give it another key. Once the move is applied everywhere, remove this &quot;moved_from&quot; instead.</source>
        <translation>Geben Sie ihm einen anderen Schlüssel. Ist die Verschiebung überall angewendet, entfernen Sie stattdessen dieses „moved_from“.</translation>
    </message>
    <message>
        <source>There is no %1, so %2 would be deleted.</source>
        <translation>Es gibt kein %1, daher würde %2 gelöscht.</translation>
    </message>
    <message>
        <source>Check the member&apos;s key.</source>
        <translation>Prüfen Sie den Schlüssel des Mitglieds.</translation>
    </message>
    <message>
        <source>%1 is already claimed by &quot;%2&quot;.</source>
        <translation>%1 wird schon von „%2“ beansprucht.</translation>
    </message>
    <message>
        <source>An object can move to one address only. Remove one of the two.</source>
        <translation>Ein Objekt kann nur an eine Adresse umziehen. Entfernen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>%1 is a resource, and cannot become a module.</source>
        <translation>%1 ist eine Ressource und kann kein Modul werden.</translation>
    </message>
    <message>
        <source>Name the module&apos;s resource that takes over: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation>Nennen Sie die Ressource des Moduls, die übernimmt: moved_from: {KEY: &apos;%1&apos;}</translation>
    </message>
    <message>
        <source>It is not clear which member of &quot;%1&quot; takes over %2.</source>
        <translation>Es ist unklar, welches Mitglied von „%1“ %2 übernimmt.</translation>
    </message>
    <message>
        <source>Name the member by its key: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation>Nennen Sie das Mitglied mit seinem Schlüssel: moved_from: {KEY: &apos;%1&apos;}</translation>
    </message>
    <message>
        <source>%1 is a %2, and cannot become a %3.</source>
        <translation>%1 hat die Art %2 und kann nicht zu %3 werden.</translation>
    </message>
    <message>
        <source>Check the address. Without &quot;moved_from&quot;, the one is deleted and the other made.</source>
        <translation>Prüfen Sie die Adresse. Ohne „moved_from“ wird das eine gelöscht und das andere erstellt.</translation>
    </message>
    <message>
        <source>Both %1 and %2 have been built, so %1 does not move.</source>
        <translation>Sowohl %1 als auch %2 wurden gebaut, daher wird %1 nicht verschoben.</translation>
    </message>
    <message>
        <source>It counts as no longer in the file. To keep it, give it a resource of its own.</source>
        <translation>Es gilt als nicht mehr in der Datei. Um es zu behalten, geben Sie ihm eine eigene Ressource.</translation>
    </message>
    <message>
        <source>%1 becomes %2. The move changes nothing in the cloud.</source>
        <translation>%1 wird zu %2. Das Verschieben ändert nichts in der Cloud.</translation>
    </message>
    <message>
        <source>Keep &quot;moved_from&quot; until this is applied on every cloud and in every environment.</source>
        <translation>Behalten Sie „moved_from“, bis dies in jeder Cloud und jeder Umgebung angewendet ist.</translation>
    </message>
    <message numerus="yes">
        <source>This plan leaves out %n change(s): %1.</source>
        <translation>
            <numerusform>Dieser Plan lässt %n Änderung aus: %1.</numerusform>
            <numerusform>Dieser Plan lässt %n Änderungen aus: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A plan without --target and --exclude shows them.</source>
        <translation>Ein Plan ohne --target und --exclude zeigt sie.</translation>
    </message>
    <message>
        <source>The stack has no %1.</source>
        <translation>Der Stack hat kein %1.</translation>
    </message>
    <message>
        <source>No cloud holds %1, so it cannot be replaced.</source>
        <translation>%1 liegt in keiner Cloud und lässt sich daher nicht ersetzen.</translation>
    </message>
    <message>
        <source>To do its work again, use --rerun.</source>
        <translation>Um seine Arbeit zu wiederholen, nutzen Sie --rerun.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is no longer the one that was used, or is no longer the only one.</source>
        <translation>%1 „%2“ ist nicht mehr das verwendete Objekt, oder nicht mehr das einzige.</translation>
    </message>
    <message>
        <source>What is built stays as it is. New and replaced objects look the name up afresh.</source>
        <translation>Gebautes bleibt, wie es ist. Neue und ersetzte Objekte schlagen den Namen neu nach.</translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 a disk of %3 GiB, but the image %4 needs %5.</source>
        <translation>Der Flavor %1 gibt %2 eine Disk von %3 GiB, aber das Image %4 braucht %5.</translation>
    </message>
    <message>
        <source>Choose a larger flavor, or give it a &quot;boot_volume&quot;.</source>
        <translation>Wählen Sie einen größeren Flavor, oder geben Sie ein „boot_volume“ an.</translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 %3 MiB of memory, but the image %4 needs %5.</source>
        <translation>Der Flavor %1 gibt %2 %3 MiB Arbeitsspeicher, aber das Image %4 braucht %5.</translation>
    </message>
    <message>
        <source>Choose a larger flavor.</source>
        <translation>Wählen Sie einen größeren Flavor.</translation>
    </message>
    <message>
        <source>The range %1 of %2 overlaps %3 of %4.</source>
        <translation>Der Bereich %1 von %2 überschneidet sich mit %3 von %4.</translation>
    </message>
    <message>
        <source>No router or server can be on both. If one is to be, change a range; cidrsubnet() keeps them apart.</source>
        <translation>Kein Router oder Server kann in beiden sein. Soll es einer sein, ändern Sie einen Bereich; cidrsubnet() hält sie getrennt.</translation>
    </message>
    <message>
        <source>Both are on %1, which the cloud will refuse. Change a range; cidrsubnet() keeps them apart.</source>
        <translation>Beide hängen an %1, was die Cloud ablehnen wird. Ändern Sie einen Bereich; cidrsubnet() hält sie getrennt.</translation>
    </message>
    <message>
        <source>The router %1 does not lead to the pool of %2, so that address has no route.</source>
        <translation>Der Router %1 führt nicht zum Pool von %2, daher hat diese Adresse keine Route.</translation>
    </message>
    <message>
        <source>Set the router&apos;s &quot;external_network&quot; to the address&apos;s &quot;pool&quot;.</source>
        <translation>Setzen Sie „external_network“ des Routers auf den „pool“ der Adresse.</translation>
    </message>
    <message>
        <source>%1 has a volume of %2 GiB, but the image %3 needs %4.</source>
        <translation>%1 hat ein Volume von %2 GiB, aber das Image %3 braucht %4.</translation>
    </message>
    <message>
        <source>Raise its &quot;size&quot;.</source>
        <translation>Erhöhen Sie „size“.</translation>
    </message>
    <message>
        <source>%1 opens a wide range of ports to the whole internet, those of databases among them.</source>
        <translation>%1 öffnet einen großen Portbereich für das ganze Internet, darunter Datenbank-Ports.</translation>
    </message>
    <message>
        <source>%1 opens %2 to the whole internet.</source>
        <translation>%1 öffnet %2 für das ganze Internet.</translation>
    </message>
    <message>
        <source>Narrow &quot;from&quot; to your own addresses, or use &quot;from_group&quot;.</source>
        <translation>Beschränken Sie „from“ auf Ihre eigenen Adressen, oder verwenden Sie „from_group“.</translation>
    </message>
    <message>
        <source>The stack&apos;s name must be one line of text.</source>
        <translation>Der Name des Stacks muss eine Zeile Text sein.</translation>
    </message>
    <message>
        <source>Write one such as &quot;name: shop&quot;.</source>
        <translation>Schreiben Sie etwa „name: shop“.</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1 wird schon von %2 genutzt.</translation>
    </message>
    <message>
        <source>It can serve only one. Remove one of the two.</source>
        <translation>Es kann nur einem dienen. Entfernen Sie eines der beiden.</translation>
    </message>
    <message>
        <source>It is gone from the cloud.</source>
        <translation>Es ist aus der Cloud verschwunden.</translation>
    </message>
    <message>
        <source>It is new in the file.</source>
        <translation>Es ist neu in der Datei.</translation>
    </message>
    <message>
        <source>It was a %1.</source>
        <translation>Es hatte die Art %1.</translation>
    </message>
    <message>
        <source>It moves to another region.</source>
        <translation>Es zieht in eine andere Region um.</translation>
    </message>
    <message>
        <source>An earlier run left it at %1; this one goes on from there.</source>
        <translation>Ein früherer Lauf hat es in %1 hinterlassen; dieser macht dort weiter.</translation>
    </message>
    <message>
        <source>It was changed outside Stackwright.</source>
        <translation>Es wurde außerhalb von Stackwright geändert.</translation>
    </message>
    <message>
        <source>The cloud has it at %1, on its way out.</source>
        <translation>Die Cloud führt es als %1 und entfernt es gerade.</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>Es ist im Status %1.</translation>
    </message>
    <message>
        <source>It is in %1: %2</source>
        <translation>Es ist im Status %1: %2</translation>
    </message>
    <message>
        <source>The file no longer gives a key, so one is generated.</source>
        <translation>Die Datei nennt keinen Schlüssel mehr, daher wird einer erzeugt.</translation>
    </message>
    <message>
        <source>It has no address.</source>
        <translation>Es hat keine Adresse.</translation>
    </message>
    <message>
        <source>%1 has %2 %3 in the cloud, and cannot go back to %4 in place.</source>
        <translation>%1 hat in der Cloud %2 %3 und kann im Bestand nicht auf %4 zurück.</translation>
    </message>
    <message>
        <source>It is left as it is. Write the cloud&apos;s value into the file.</source>
        <translation>Es bleibt, wie es ist. Schreiben Sie den Wert der Cloud in die Datei.</translation>
    </message>
    <message>
        <source>%1 is in %2. It may hold data, so it is not replaced.</source>
        <translation>%1 ist im Status %2. Es kann Daten enthalten und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator to reset its state.</source>
        <translation>Bitten Sie den Betreiber der Cloud, den Status zurückzusetzen.</translation>
    </message>
    <message>
        <source>The &quot;on_destroy&quot; steps of %1 have never been applied, and will not run.</source>
        <translation>Die „on_destroy“-Schritte von %1 wurden nie angewendet und werden nicht laufen.</translation>
    </message>
    <message>
        <source>Apply first, so that the state has them with their values.</source>
        <translation>Wenden Sie zuerst an, damit der State sie mit ihren Werten enthält.</translation>
    </message>
    <message>
        <source>%1 is no longer among its hosts.</source>
        <translation>%1 gehört nicht mehr zu den Hosts.</translation>
    </message>
    <message>
        <source>upload %1 to %2</source>
        <translation>%1 nach %2 hochladen</translation>
    </message>
    <message>
        <source>upload %1</source>
        <translation>%1 hochladen</translation>
    </message>
    <message>
        <source>download %1 to %2</source>
        <translation>%1 nach %2 herunterladen</translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation>auf %1 warten</translation>
    </message>
    <message>
        <source>reboot</source>
        <translation>neu starten</translation>
    </message>
    <message>
        <source>step %1 of %2 (%3)</source>
        <translation>Schritt %1 von %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is only looked up, so the file cannot say how to log in to it.</source>
        <translation>%1 wird nur nachgeschlagen, daher kann die Datei die Anmeldung dort nicht festlegen.</translation>
    </message>
    <message>
        <source>Add a resource of the kind &quot;host&quot; with &quot;address: ${%1.ip}&quot;, and name that.</source>
        <translation>Fügen Sie eine Ressource der Art „host“ mit „address: ${%1.ip}“ hinzu, und nennen Sie diese.</translation>
    </message>
    <message>
        <source>%1 names no user to log in as, so it is guessed from its image&apos;s name.</source>
        <translation>%1 nennt keinen Benutzer für die Anmeldung, daher wird er aus dem Namen des Images geraten.</translation>
    </message>
    <message>
        <source>Add one such as &quot;ssh: {user: debian}&quot;.</source>
        <translation>Ergänzen Sie etwa „ssh: {user: debian}“.</translation>
    </message>
    <message>
        <source>%1 has no floating address and no bastion, so SSH can reach it only from inside its network.</source>
        <translation>%1 hat weder Floating IP noch Bastion und ist per SSH nur aus seinem Netzwerk erreichbar.</translation>
    </message>
    <message>
        <source>Give it a floating_ip, or name a bastion with &quot;ssh: {via: ...}&quot;.</source>
        <translation>Geben Sie ihm eine floating_ip, oder nennen Sie mit „ssh: {via: ...}“ eine Bastion.</translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1 from %2.</source>
        <translation>Keine Regel seiner Sicherheitsgruppen lässt SSH von %2 zu %1 durch.</translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1.</source>
        <translation>Keine Regel seiner Sicherheitsgruppen lässt SSH zu %1 durch.</translation>
    </message>
    <message>
        <source>Add one such as {protocol: tcp, port: %1, from: ADDRESS/32}.</source>
        <translation>Ergänzen Sie etwa {protocol: tcp, port: %1, from: ADDRESS/32}.</translation>
    </message>
    <message>
        <source>A request that had been given up on made it a second time.</source>
        <translation>Eine aufgegebene Anfrage hat es ein zweites Mal erstellt.</translation>
    </message>
    <message numerus="yes">
        <source>This project already holds %n object(s) of a stack named &quot;%1&quot; that this state did not make.</source>
        <translation>
            <numerusform>Dieses Projekt enthält schon %n Objekt eines Stacks namens „%1“, das nicht aus diesem State stammt.</numerusform>
            <numerusform>Dieses Projekt enthält schon %n Objekte eines Stacks namens „%1“, die nicht aus diesem State stammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
If it is this stack, point --state-dir at its state, or rebuild a lost one with &quot;stackwright state recover&quot;. If it is another, give this one a different name.</source>
        <translation>%1
Ist es dieser Stack, richten Sie --state-dir auf seinen State, oder stellen Sie einen verlorenen mit „stackwright state recover“ wieder her. Ist es ein anderer, geben Sie diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>The %1 %2 looks like a twin of %3, and may be in use.</source>
        <translation>%1 %2 sieht aus wie ein Duplikat von %3 und ist vielleicht in Gebrauch.</translation>
    </message>
    <message>
        <source>It is left alone. Look at it, and delete it by hand if it is not needed.</source>
        <translation>Es bleibt unberührt. Sehen Sie es sich an, und löschen Sie es von Hand, wenn es nicht gebraucht wird.</translation>
    </message>
    <message>
        <source>%1 is in %2, and cannot use %3, which is in %4.</source>
        <translation>%1 liegt in %2 und kann %3 nicht nutzen, das in %4 liegt.</translation>
    </message>
    <message>
        <source>Give both the same &quot;region&quot;.</source>
        <translation>Geben Sie beiden dieselbe „region“.</translation>
    </message>
    <message>
        <source>%1 is protected, and this plan would destroy it or its data. %2</source>
        <translation>%1 ist geschützt, und dieser Plan würde das Objekt oder seine Daten zerstören. %2</translation>
    </message>
    <message>
        <source>If that is meant, first apply the resource with &quot;protect: false&quot;.</source>
        <translation>Ist das gewollt, wenden Sie die Ressource zuerst mit „protect: false“ an.</translation>
    </message>
    <message>
        <source>The stack is being destroyed.</source>
        <translation>Der Stack wird abgebaut.</translation>
    </message>
    <message>
        <source>It is no longer in the file.</source>
        <translation>Es steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>%1 is forgotten.</source>
        <translation>%1 wird vergessen.</translation>
    </message>
    <message>
        <source>%1 is forgotten, and nothing is done on its machines.</source>
        <translation>%1 wird vergessen, und auf seinen Maschinen geschieht nichts.</translation>
    </message>
    <message>
        <source>%1 stays in the cloud as %2, and is forgotten.</source>
        <translation>%1 bleibt als %2 in der Cloud und wird vergessen.</translation>
    </message>
    <message>
        <source>From then on it is yours to delete.</source>
        <translation>Danach müssen Sie es selbst löschen.</translation>
    </message>
    <message>
        <source>An earlier run has made its successor.</source>
        <translation>Ein früherer Lauf hat den Nachfolger erstellt.</translation>
    </message>
    <message>
        <source>The new %1 cannot be made while the old one exists: both would have the same name, port or address.</source>
        <translation>Das neue %1 lässt sich nicht erstellen, solange das alte existiert: Name, Port oder Adresse wären gleich.</translation>
    </message>
    <message>
        <source>Give the new one another, or remove &quot;create_before_destroy&quot;.</source>
        <translation>Geben Sie dem neuen einen anderen Wert, oder entfernen Sie „create_before_destroy“.</translation>
    </message>
    <message>
        <source>the same path, with other content</source>
        <translation>derselbe Pfad, mit anderem Inhalt</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>Its %1 is replaced. %2</source>
        <translation>%1 wird ersetzt. %2</translation>
    </message>
    <message>
        <source>Its protection is lifted.</source>
        <translation>Der Schutz wird aufgehoben.</translation>
    </message>
    <message>
        <source>Its %1 is no longer needed.</source>
        <translation>%1 wird nicht mehr gebraucht.</translation>
    </message>
    <message>
        <source>The new one is made first.</source>
        <translation>Das neue Objekt wird zuerst erstellt.</translation>
    </message>
    <message>
        <source>The members of %1 cannot change %2 at a time: they all stand on something that is replaced first.</source>
        <translation>Die Mitglieder von %1 lassen sich nicht zu je %2 ändern: Alle hängen von etwas ab, das zuerst ersetzt wird.</translation>
    </message>
    <message>
        <source>Add its successor under a new key, move the members to that, and then remove the old one. Or apply once without &quot;rolling&quot;.</source>
        <translation>Fügen Sie den Nachfolger unter neuem Schlüssel hinzu, ziehen Sie die Mitglieder dorthin um, und entfernen Sie dann das Alte. Oder wenden Sie einmal ohne „rolling“ an.</translation>
    </message>
    <message>
        <source>The rollout of %1 cannot wait for %2, which needs all of its members.</source>
        <translation>Der Rollout von %1 kann nicht auf %2 warten, das alle seine Mitglieder braucht.</translation>
    </message>
    <message>
        <source>Let the work on each host refer to that host alone, as &quot;self&quot;.</source>
        <translation>Lassen Sie die Arbeit auf jedem Host nur auf diesen Host verweisen, als „self“.</translation>
    </message>
    <message>
        <source>What its steps captured is null now. If they did not all run, or those values are needed, apply with --rerun. First give any server whose user data has them &quot;ignore_changes: [user_data]&quot;, or it is replaced.</source>
        <translation>Was die Schritte erfasst haben, ist jetzt null. Sind nicht alle gelaufen oder werden diese Werte gebraucht, wenden Sie mit --rerun an. Geben Sie zuvor jedem Server, dessen User-Data sie enthalten, „ignore_changes: [user_data]“, sonst wird er ersetzt.</translation>
    </message>
    <message>
        <source>Its attributes and any certificates are lost. Apply with --rerun to read them again and make new ones. It cannot take back a place in a swarm.</source>
        <translation>Seine Attribute und etwaige Zertifikate sind verloren. Wenden Sie mit --rerun an, um sie neu zu lesen und zu erzeugen. Seinen Platz in einem Swarm kann er nicht wieder einnehmen.</translation>
    </message>
    <message>
        <source>Its kubeconfig is lost; a copy is /etc/kubernetes/admin.conf on the control plane. It keeps running, but its nodes can no longer be changed from here.</source>
        <translation>Seine kubeconfig ist verloren; eine Kopie ist /etc/kubernetes/admin.conf auf der Control Plane. Er läuft weiter, aber seine Knoten lassen sich von hier nicht mehr ändern.</translation>
    </message>
    <message>
        <source>This state has objects of its own, and the others were built from another state.</source>
        <translation>Dieser State hat eigene Objekte, und die anderen wurden aus einem anderen State gebaut.</translation>
    </message>
    <message>
        <source>Recover those into another folder, with --state-dir and --lineage. For what this state itself has lost, pass --lineage %1.</source>
        <translation>Stellen Sie jene mit --state-dir und --lineage in einem anderen Ordner wieder her. Für das, was dieser State selbst verloren hat, übergeben Sie --lineage %1.</translation>
    </message>
    <message>
        <source>Nothing in this project has the mark of a stack named &quot;%1&quot;.</source>
        <translation>Nichts in diesem Projekt trägt die Markierung eines Stacks namens „%1“.</translation>
    </message>
    <message>
        <source>Check --cloud, --env and the variables that the stack&apos;s name rests on.</source>
        <translation>Prüfen Sie --cloud, --env und die Variablen, von denen der Name des Stacks abhängt.</translation>
    </message>
    <message numerus="yes">
        <source>--lineage %1 (%n object(s))</source>
        <translation>
            <numerusform>--lineage %1 (%n Objekt)</numerusform>
            <numerusform>--lineage %1 (%n Objekte)</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built here from more than one state.</source>
        <translation>Der Stack „%1“ wurde hier aus mehr als einem State gebaut.</translation>
    </message>
    <message>
        <source>Nothing here has the lineage %1.</source>
        <translation>Nichts hier hat die Lineage %1.</translation>
    </message>
    <message>
        <source>Choose one:
%1</source>
        <translation>Wählen Sie eine:
%1</translation>
    </message>
    <message>
        <source>If the file was edited since the last apply, undo that, recover, and edit it again.</source>
        <translation>Wurde die Datei seit dem letzten Anwenden bearbeitet, nehmen Sie das zurück, stellen Sie wieder her, und bearbeiten Sie sie erneut.</translation>
    </message>
    <message>
        <source>The value of %1 cannot be restored.</source>
        <translation>Der Wert von %1 lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>The next apply draws a new one, and changes what uses it. If you know the old one, pass it in as a variable.</source>
        <translation>Das nächste Anwenden zieht einen neuen und ändert, was ihn nutzt. Kennen Sie den alten, übergeben Sie ihn als Variable.</translation>
    </message>
    <message>
        <source>The private key of %1 cannot be restored.</source>
        <translation>Der private Schlüssel von %1 lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Its servers still trust it: if you have a copy, name that in their &quot;ssh&quot;. The first new server gets a new key.</source>
        <translation>Seine Server vertrauen ihm weiter: Haben Sie eine Kopie, nennen Sie diese unter deren „ssh“. Der erste neue Server bekommt einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>The secret of %1 cannot be restored.</source>
        <translation>Das Secret von %1 lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>The next plan replaces it, and changes whatever uses the secret.</source>
        <translation>Der nächste Plan ersetzt es und ändert alles, was das Secret nutzt.</translation>
    </message>
    <message>
        <source>%1 is taken as done, since no cloud can tell.</source>
        <translation>%1 gilt als erledigt, da keine Cloud darüber Auskunft gibt.</translation>
    </message>
    <message>
        <source>Nothing shows that this stack made %1.</source>
        <translation>Nichts zeigt, dass dieser Stack %1 erstellt hat.</translation>
    </message>
    <message>
        <source>It is used, and will never be deleted.</source>
        <translation>Es wird genutzt und nie gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with this stack&apos;s mark fit no resource of the file, and are left alone.</source>
        <translation>
            <numerusform>%n Objekt mit der Markierung dieses Stacks passt zu keiner Ressource der Datei und bleibt unberührt.</numerusform>
            <numerusform>%n Objekte mit der Markierung dieses Stacks passen zu keiner Ressource der Datei und bleiben unberührt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
They may have been kept, forgotten, renamed or copied. To take one in, give it a resource, the variables that it was built with or a &quot;moved_from&quot;, and recover again.</source>
        <translation>%1
Sie wurden vielleicht behalten, vergessen, umbenannt oder kopiert. Um eines aufzunehmen, geben Sie ihm eine Ressource, die damaligen Variablen oder ein „moved_from“, und stellen Sie erneut wieder her.</translation>
    </message>
    <message>
        <source>The state has no resource &quot;%1&quot;</source>
        <translation>Der State hat keine Ressource „%1“</translation>
    </message>
    <message>
        <source>It is empty. Check --cloud and --env.</source>
        <translation>Er ist leer. Prüfen Sie --cloud und --env.</translation>
    </message>
    <message>
        <source>The state already has %1.</source>
        <translation>Der State hat %1 schon.</translation>
    </message>
    <message>
        <source>Move or forget that first.</source>
        <translation>Verschieben oder vergessen Sie das zuerst.</translation>
    </message>
    <message>
        <source>Check the addresses.</source>
        <translation>Prüfen Sie die Adressen.</translation>
    </message>
    <message>
        <source>The file has no %1, so the next plan would delete it.</source>
        <translation>Die Datei hat kein %1, daher würde der nächste Plan es löschen.</translation>
    </message>
    <message>
        <source>Rename the resource in the file too.</source>
        <translation>Benennen Sie die Ressource auch in der Datei um.</translation>
    </message>
    <message>
        <source>%1 is still in the file, so the next plan would build another.</source>
        <translation>%1 steht noch in der Datei, daher würde der nächste Plan ein weiteres bauen.</translation>
    </message>
    <message>
        <source>Take it out of the file, or refer to it with &quot;existing&quot;.</source>
        <translation>Entfernen Sie es aus der Datei, oder verweisen Sie mit „existing“ darauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a resource.</source>
        <translation>„%1“ ist nicht die Adresse einer Ressource.</translation>
    </message>
    <message>
        <source>Write a key, such as web, or a member, such as web[0] or web[&quot;eu&quot;]. Shorthands move with their resource.</source>
        <translation>Schreiben Sie einen Schlüssel, etwa web, oder ein Mitglied, etwa web[0] oder web[&quot;eu&quot;]. Kurzformen ziehen mit ihrer Ressource um.</translation>
    </message>
    <message>
        <source>%1 is a group, and %2 is one member.</source>
        <translation>%1 ist eine Gruppe, und %2 ist ein einzelnes Mitglied.</translation>
    </message>
    <message>
        <source>Name the member to move, such as %1.</source>
        <translation>Nennen Sie das zu verschiebende Mitglied, etwa %1.</translation>
    </message>
    <message>
        <source>The marks in the cloud keep the old address, which a recovery would go by.</source>
        <translation>Die Markierungen in der Cloud behalten die alte Adresse, nach der sich eine Wiederherstellung richten würde.</translation>
    </message>
    <message>
        <source>Make a new backup with &quot;stackwright state export&quot;.</source>
        <translation>Erstellen Sie mit „stackwright state export“ eine neue Sicherung.</translation>
    </message>
    <message>
        <source>These wait for each other: %1.</source>
        <translation>Diese warten aufeinander: %1.</translation>
    </message>
    <message>
        <source>The stack&apos;s name may use variables and locals, but no resource.</source>
        <translation>Der Name des Stacks darf Variablen und Locals nutzen, aber keine Ressource.</translation>
    </message>
    <message>
        <source>Remove one of these references, or move it to a resource of its own, such as a port.</source>
        <translation>Entfernen Sie einen dieser Verweise, oder verlagern Sie ihn in eine eigene Ressource, etwa einen Port.</translation>
    </message>
    <message>
        <source>%1 must be a map of keys and values.</source>
        <translation>%1 muss eine Map aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Schreiben Sie es so: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a key.</source>
        <translation>„%1“ kann kein Schlüssel sein.</translation>
    </message>
    <message>
        <source>Start with a letter or &quot;_&quot;, and use only A to Z, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Beginnen Sie mit einem Buchstaben oder „_“, und verwenden Sie nur A bis Z, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own in expressions.</source>
        <translation>„%1“ hat in Ausdrücken eine eigene Bedeutung.</translation>
    </message>
    <message>
        <source>This release does not support &quot;%1&quot;.</source>
        <translation>Diese Version unterstützt „%1“ nicht.</translation>
    </message>
    <message>
        <source>Remove it; the key is reserved for a later release.</source>
        <translation>Entfernen Sie den Schlüssel; er ist für eine spätere Version reserviert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation>Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>Write &quot;%1: true&quot; or &quot;%1: false&quot;.</source>
        <translation>Schreiben Sie „%1: true“ oder „%1: false“.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot; in %2.</source>
        <translation>Unbekannter Schlüssel „%1“ (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required in %2.</source>
        <translation>„%1“ ist erforderlich (%2).</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;. %2</source>
        <translation>Ergänzen Sie „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a resource in this file.</source>
        <translation>„%1“ ist keine Ressource dieser Datei.</translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}. For an expression, write ${%1}.</source>
        <translation>Für etwas, das schon in der Cloud ist, schreiben Sie {existing: %1}. Für einen Ausdruck schreiben Sie ${%1}.</translation>
    </message>
    <message>
        <source>Give the path of the module&apos;s file, such as &quot;source: modules/web.yaml&quot;.</source>
        <translation>Geben Sie den Pfad der Moduldatei an, etwa „source: modules/web.yaml“.</translation>
    </message>
    <message>
        <source>A module needs a &quot;source&quot;.</source>
        <translation>Ein Modul braucht „source“.</translation>
    </message>
    <message>
        <source>&quot;source&quot; takes a path as it is, and no expression.</source>
        <translation>„source“ nimmt einen festen Pfad, keinen Ausdruck.</translation>
    </message>
    <message>
        <source>To choose between modules, write both, each with &quot;enabled&quot;.</source>
        <translation>Um zwischen Modulen zu wählen, schreiben Sie beide, jedes mit „enabled“.</translation>
    </message>
    <message>
        <source>A module must be a file on this machine, not a URL.</source>
        <translation>Ein Modul muss eine Datei auf diesem Rechner sein, keine URL.</translation>
    </message>
    <message>
        <source>Copy it beside the stack, and give its path.</source>
        <translation>Kopieren Sie es neben den Stack, und geben Sie seinen Pfad an.</translation>
    </message>
    <message>
        <source>A module&apos;s file</source>
        <translation>Eine Moduldatei</translation>
    </message>
    <message>
        <source>a module&apos;s file</source>
        <translation>Moduldatei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect in a module.</source>
        <translation>„%1“ hat in einem Modul keine Wirkung.</translation>
    </message>
    <message>
        <source>Only the stack&apos;s own file chooses the cloud. Give a module its values with &quot;inputs&quot;.</source>
        <translation>Nur die Datei des Stacks selbst wählt die Cloud. Geben Sie einem Modul seine Werte mit „inputs“.</translation>
    </message>
    <message>
        <source>A module cannot hold itself: %1.</source>
        <translation>Ein Modul kann sich nicht selbst enthalten: %1.</translation>
    </message>
    <message>
        <source>Move what they share into a module of its own.</source>
        <translation>Lagern Sie das Gemeinsame in ein eigenes Modul aus.</translation>
    </message>
    <message>
        <source>Use the inner module from a file further out.</source>
        <translation>Verwenden Sie das innere Modul aus einer weiter außen liegenden Datei.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the file that holds it.</source>
        <translation>Prüfen Sie den Pfad; er ist relativ zur Datei, in der er steht.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; takes no inputs.</source>
        <translation>Das Modul „%1“ nimmt keine Eingaben.</translation>
    </message>
    <message>
        <source>Declare them under &quot;variables&quot; in its file, or check &quot;source&quot;.</source>
        <translation>Deklarieren Sie sie in seiner Datei unter „variables“, oder prüfen Sie „source“.</translation>
    </message>
    <message>
        <source>the inputs of &quot;%1&quot;</source>
        <translation>Eingaben von „%1“</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; needs the input &quot;%2&quot;.</source>
        <translation>Das Modul „%1“ braucht die Eingabe „%2“.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; (%2) under &quot;inputs&quot;. %3</source>
        <translation>Ergänzen Sie „%1“ (%2) unter „inputs“. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used where a variable is declared.</source>
        <translation>„%1“ ist in der Deklaration einer Variable nicht möglich.</translation>
    </message>
    <message>
        <source>A default can use only &quot;path&quot;, and a condition &quot;var&quot; too. Compute the rest in a local.</source>
        <translation>Ein Standardwert kann nur „path“ nutzen, eine Bedingung auch „var“. Berechnen Sie den Rest in einem Local.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no output &quot;%2&quot;.</source>
        <translation>Das Modul „%1“ hat keine Ausgabe „%2“.</translation>
    </message>
    <message>
        <source>Only its outputs are seen from outside. Add &quot;%1: ${%1}&quot; under &quot;outputs&quot; in its file.</source>
        <translation>Von außen sind nur seine Ausgaben sichtbar. Ergänzen Sie in seiner Datei „%1: ${%1}“ unter „outputs“.</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;.</source>
        <translation>Es gibt keine Variable „%1“.</translation>
    </message>
    <message>
        <source>&quot;local&quot; cannot be used as a whole.</source>
        <translation>„local“ lässt sich nicht als Ganzes verwenden.</translation>
    </message>
    <message>
        <source>Name one local, as in local.my_key.</source>
        <translation>Nennen Sie ein Local, wie in local.my_key.</translation>
    </message>
    <message>
        <source>There is no local &quot;%1&quot;.</source>
        <translation>Es gibt kein Local „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only in a resource with &quot;%2&quot;.</source>
        <translation>„%1“ hat nur in einer Ressource mit „%2“ eine Bedeutung.</translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s. Pass the value as an input.</source>
        <translation>Ein Modul sieht den Wert seines Aufrufers nicht. Übergeben Sie ihn als Eingabe.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to the resource, or use a plain value.</source>
        <translation>Ergänzen Sie „%1“ an der Ressource, oder verwenden Sie einen festen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used in &quot;%2&quot;.</source>
        <translation>„%1“ ist in „%2“ nicht möglich.</translation>
    </message>
    <message>
        <source>That key is decided once, for the whole group.</source>
        <translation>Dieser Schlüssel wird einmal für die ganze Gruppe bestimmt.</translation>
    </message>
    <message>
        <source>&quot;self&quot; has a meaning only in a provisioning step.</source>
        <translation>„self“ hat nur in einem Provisionierungsschritt eine Bedeutung.</translation>
    </message>
    <message>
        <source>Use it directly under a provision&apos;s &quot;steps&quot; or &quot;on_destroy&quot;, not in a local.</source>
        <translation>Verwenden Sie es direkt unter „steps“ oder „on_destroy“ einer Provisionierung, nicht in einem Local.</translation>
    </message>
    <message>
        <source>Did you mean ${%1.%2}?</source>
        <translation>Meinten Sie ${%1.%2}?</translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s resources. Declare a variable, and pass it as an input.</source>
        <translation>Ein Modul sieht die Ressourcen seines Aufrufers nicht. Deklarieren Sie eine Variable, und übergeben Sie sie als Eingabe.</translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}.</source>
        <translation>Für etwas, das schon in der Cloud ist, schreiben Sie {existing: %1}.</translation>
    </message>
    <message>
        <source>Use a resource&apos;s key, var.NAME or local.NAME. Text needs quotes inside ${...}.</source>
        <translation>Verwenden Sie den Schlüssel einer Ressource, var.NAME oder local.NAME. Text braucht in ${...} Anführungszeichen.</translation>
    </message>
    <message>
        <source>Declare it under &quot;%1&quot;.</source>
        <translation>Deklarieren Sie es unter „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no kind.</source>
        <translation>„%1“ hat keine Art.</translation>
    </message>
    <message>
        <source>Add &quot;kind&quot; with one of: %1.</source>
        <translation>Ergänzen Sie „kind“ mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;.</source>
        <translation>Es gibt keine Art „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has both &quot;count&quot; and &quot;for_each&quot;.</source>
        <translation>„%1“ hat sowohl „count“ als auch „for_each“.</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>No cloud holds it. Remove &quot;existing&quot;, and describe it in full.</source>
        <translation>Es liegt in keiner Cloud. Entfernen Sie „existing“, und beschreiben Sie es vollständig.</translation>
    </message>
    <message>
        <source>Describe it in full; one that is already there is used and left alone.</source>
        <translation>Beschreiben Sie es vollständig; ein vorhandenes wird genutzt und bleibt unberührt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only read, so &quot;%2&quot; cannot be set on it.</source>
        <translation>„%1“ wird nur gelesen, daher lässt sich „%2“ dort nicht setzen.</translation>
    </message>
    <message>
        <source>To search by it, write &quot;existing: {%1: ...}&quot;.</source>
        <translation>Um danach zu suchen, schreiben Sie „existing: {%1: ...}“.</translation>
    </message>
    <message>
        <source>the lookup &quot;%1&quot;</source>
        <translation>Suche „%1“</translation>
    </message>
    <message>
        <source>the module &quot;%1&quot;</source>
        <translation>Modul „%1“</translation>
    </message>
    <message>
        <source>Only the cloud&apos;s operator can make a %1.</source>
        <translation>Die Art %1 kann nur der Betreiber der Cloud erstellen.</translation>
    </message>
    <message>
        <source>Look one up with &quot;existing&quot;: a name, an ID or a map of filters.</source>
        <translation>Schlagen Sie sie mit „existing“ nach: ein Name, eine ID oder eine Map von Filtern.</translation>
    </message>
    <message>
        <source>This file does not say that it is a stack file.</source>
        <translation>Diese Datei weist sich nicht als Stack-Datei aus.</translation>
    </message>
    <message>
        <source>Start it with the line &quot;stackwright: 1&quot;.</source>
        <translation>Beginnen Sie sie mit der Zeile „stackwright: 1“.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot;</source>
        <translation>Die Variable „%1“</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot;</source>
        <translation>Variable „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type.</source>
        <translation>„%1“ ist kein Typ.</translation>
    </message>
    <message>
        <source>A choice must be text or a number.</source>
        <translation>Ein Auswahlwert muss Text oder eine Zahl sein.</translation>
    </message>
    <message>
        <source>Use &quot;validation&quot; for other values.</source>
        <translation>Verwenden Sie für andere Werte „validation“.</translation>
    </message>
    <message>
        <source>A validation</source>
        <translation>Eine Validierung</translation>
    </message>
    <message>
        <source>a validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>This validation has no condition.</source>
        <translation>Diese Validierung hat keine Bedingung.</translation>
    </message>
    <message>
        <source>Add &quot;condition&quot;.</source>
        <translation>Ergänzen Sie „condition“.</translation>
    </message>
    <message>
        <source>The environment &quot;%1&quot;</source>
        <translation>Die Umgebung „%1“</translation>
    </message>
    <message>
        <source>the environment &quot;%1&quot;</source>
        <translation>Umgebung „%1“</translation>
    </message>
    <message>
        <source>the output &quot;%1&quot;</source>
        <translation>Ausgabe „%1“</translation>
    </message>
    <message>
        <source>The output &quot;%1&quot; has no value.</source>
        <translation>Die Ausgabe „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Add &quot;value&quot;.</source>
        <translation>Ergänzen Sie „value“.</translation>
    </message>
    <message>
        <source>The stack has no name.</source>
        <translation>Der Stack hat keinen Namen.</translation>
    </message>
    <message>
        <source>Add a line such as &quot;name: shop&quot;.</source>
        <translation>Ergänzen Sie eine Zeile wie „name: shop“.</translation>
    </message>
    <message>
        <source>This release reads format 1, not &quot;%1&quot;.</source>
        <translation>Diese Version liest Format 1, nicht „%1“.</translation>
    </message>
    <message>
        <source>Write &quot;stackwright: 1&quot;, or use a newer Stackwright.</source>
        <translation>Schreiben Sie „stackwright: 1“, oder verwenden Sie ein neueres Stackwright.</translation>
    </message>
    <message>
        <source>A stack file</source>
        <translation>Eine Stack-Datei</translation>
    </message>
    <message>
        <source>the stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>The stack has more than %1 entries.</source>
        <translation>Der Stack hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>This value is past the limit of %1 MiB or %2 levels.</source>
        <translation>Dieser Wert überschreitet die Grenze von %1 MiB oder %2 Ebenen.</translation>
    </message>
    <message>
        <source>Look for values that repeat each other.</source>
        <translation>Suchen Sie nach Werten, die einander wiederholen.</translation>
    </message>
    <message>
        <source>This key gives %1, which is not a new name.</source>
        <translation>Dieser Schlüssel ergibt %1, was kein neuer Name ist.</translation>
    </message>
    <message>
        <source>Make each key give different text.</source>
        <translation>Sorgen Sie dafür, dass jeder Schlüssel anderen Text ergibt.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a wrong value, from %2: %3.</source>
        <translation>Die Variable „%1“ hat einen falschen Wert (Quelle: %2): %3.</translation>
    </message>
    <message>
        <source>a default in its type is no constant</source>
        <translation>ein Standardwert in ihrem Typ ist keine Konstante</translation>
    </message>
    <message>
        <source>Write one such as optional(number, 22).</source>
        <translation>Schreiben Sie etwa optional(number, 22).</translation>
    </message>
    <message>
        <source>Give a %1, written like [a, b] or {key: value}.</source>
        <translation>Geben Sie einen Wert vom Typ %1 an, geschrieben wie [a, b] oder {key: value}.</translation>
    </message>
    <message>
        <source>Give a %1.</source>
        <translation>Geben Sie einen Wert vom Typ %1 an.</translation>
    </message>
    <message>
        <source>%1 is not one of its choices</source>
        <translation>%1 steht nicht zur Auswahl</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; does not meet its condition.</source>
        <translation>Die Variable „%1“ erfüllt ihre Bedingung nicht.</translation>
    </message>
    <message>
        <source>Give it another value.</source>
        <translation>Geben Sie ihr einen anderen Wert.</translation>
    </message>
    <message>
        <source>The stack has no variable &quot;%1&quot;.</source>
        <translation>Der Stack hat keine Variable „%1“.</translation>
    </message>
    <message>
        <source>The stack has no environment &quot;%1&quot;.</source>
        <translation>Der Stack hat keine Umgebung „%1“.</translation>
    </message>
    <message>
        <source>A variable file must be a YAML or JSON map of names and values.</source>
        <translation>Eine Variablendatei muss eine YAML- oder JSON-Map aus Namen und Werten sein.</translation>
    </message>
    <message>
        <source>Write lines such as &quot;servers: 3&quot;.</source>
        <translation>Schreiben Sie Zeilen wie „servers: 3“.</translation>
    </message>
    <message>
        <source>what was typed</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no value.</source>
        <translation>Die Variable „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Give it with --var %1=VALUE, --var-file or STACKWRIGHT_VAR_%1, or add a default.</source>
        <translation>Geben Sie ihn mit --var %1=VALUE, --var-file oder STACKWRIGHT_VAR_%1 an, oder ergänzen Sie einen Standardwert.</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>bei %1: %2</translation>
    </message>
    <message>
        <source>the type has no attribute %1</source>
        <translation>der Typ hat kein Attribut %1</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; is missing</source>
        <translation>das Attribut „%1“ fehlt</translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation>es muss %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>a value that is not known yet</source>
        <translation>ein noch unbekannter Wert</translation>
    </message>
    <message>
        <source>a resource</source>
        <translation>eine Ressource</translation>
    </message>
    <message>
        <source>A second YAML document starts here</source>
        <translation>Hier beginnt ein zweites YAML-Dokument</translation>
    </message>
    <message>
        <source>Remove this &quot;---&quot;, or give each document a file of its own.</source>
        <translation>Entfernen Sie dieses „---“, oder geben Sie jedem Dokument eine eigene Datei.</translation>
    </message>
    <message>
        <source>Lists and maps are nested deeper than the limit of %1 levels</source>
        <translation>Listen und Maps sind tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>Flatten the structure.</source>
        <translation>Machen Sie die Struktur flacher.</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file exceeds the limit of %L1 values or %L2 characters</source>
        <translation>Mit aufgelösten Aliasen überschreitet die Datei die Grenze von %L1 Werten oder %L2 Zeichen</translation>
    </message>
    <message>
        <source>Use fewer aliases of aliases, or split the file up.</source>
        <translation>Verwenden Sie weniger Aliase von Aliasen, oder teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>The YAML tag &quot;%1&quot; is not supported here</source>
        <translation>Das YAML-Tag „%1“ wird hier nicht unterstützt</translation>
    </message>
    <message>
        <source>Remove the tag. If the value starts with &quot;!&quot;, put it in quotes.</source>
        <translation>Entfernen Sie das Tag. Beginnt der Wert mit „!“, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>the expression is cut short</source>
        <translation>der Ausdruck ist abgeschnitten</translation>
    </message>
    <message>
        <source>No anchor &quot;&amp;%1&quot; comes before this alias</source>
        <translation>Vor diesem Alias steht kein Anker „&amp;%1“</translation>
    </message>
    <message>
        <source>Define the anchor first. If the value starts with &quot;*&quot;, put it in quotes.</source>
        <translation>Definieren Sie zuerst den Anker. Beginnt der Wert mit „*“, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The alias &quot;*%1&quot; is inside its own anchor</source>
        <translation>Der Alias „*%1“ steht in seinem eigenen Anker</translation>
    </message>
    <message>
        <source>A value cannot contain itself. Remove the alias.</source>
        <translation>Ein Wert kann sich nicht selbst enthalten. Entfernen Sie den Alias.</translation>
    </message>
    <message>
        <source>A key must be text, not a list or a map</source>
        <translation>Ein Schlüssel muss Text sein, keine Liste oder Map</translation>
    </message>
    <message>
        <source>Write a name here. If the value starts with &quot;{{&quot; or &quot;[&quot;, put it in quotes.</source>
        <translation>Schreiben Sie hier einen Namen. Beginnt der Wert mit „{{“ oder „[“, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice</source>
        <translation>Der Schlüssel „%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>Merge several maps with one key: &lt;&lt;: [*first, *second]</source>
        <translation>Führen Sie mehrere Maps mit einem Schlüssel zusammen: &lt;&lt;: [*first, *second]</translation>
    </message>
    <message>
        <source>It is also on line %1. Remove or rename one of them.</source>
        <translation>Er steht auch in Zeile %1. Entfernen Sie einen, oder benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>&quot;&lt;&lt;&quot; takes a map or a list of maps</source>
        <translation>„&lt;&lt;“ nimmt eine Map oder eine Liste von Maps</translation>
    </message>
    <message>
        <source>Give it the alias of a map, such as &lt;&lt;: *defaults</source>
        <translation>Geben Sie den Alias einer Map an, etwa &lt;&lt;: *defaults</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it up.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The text here is not UTF-8; the file may be in Latin-1 or another older encoding</source>
        <translation>Der Text hier ist kein UTF-8; die Datei ist vielleicht in Latin-1 oder einer anderen älteren Kodierung</translation>
    </message>
    <message>
        <source>The text here is neither UTF-8 nor UTF-16; the file may be cut off, binary or in UTF-32</source>
        <translation>Der Text hier ist weder UTF-8 noch UTF-16; die Datei ist vielleicht abgeschnitten, binär oder in UTF-32</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;</source>
        <translation>Es gibt keine Datei „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file</source>
        <translation>„%1“ ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>Name a file within it.</source>
        <translation>Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a device, pipe or socket, not a file</source>
        <translation>„%1“ ist ein Gerät, eine Pipe oder ein Socket, keine Datei</translation>
    </message>
    <message>
        <source>Save the content to a file, and name that.</source>
        <translation>Speichern Sie den Inhalt in einer Datei, und nennen Sie diese.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2</source>
        <translation>„%1“ ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>Check the file&apos;s owner and permissions.</source>
        <translation>Prüfen Sie Eigentümer und Rechte der Datei.</translation>
    </message>
    <message>
        <source>The control character U+%1 is not allowed in YAML</source>
        <translation>Das Steuerzeichen U+%1 ist in YAML nicht erlaubt</translation>
    </message>
    <message>
        <source>Remove it, or write it as an escape within double quotes.</source>
        <translation>Entfernen Sie es, oder schreiben Sie es als Escape-Sequenz in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>YAML tag directives are not supported</source>
        <translation>YAML-Tag-Direktiven werden nicht unterstützt</translation>
    </message>
    <message>
        <source>Remove this line.</source>
        <translation>Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Close the quote that opens on line %1.</source>
        <translation>Schließen Sie das Anführungszeichen aus Zeile %1.</translation>
    </message>
    <message>
        <source>Check the commas and brackets from line %1 on. Quote values that hold one of , [ ] { }.</source>
        <translation>Prüfen Sie Kommas und Klammern ab Zeile %1. Setzen Sie Werte mit einem der Zeichen , [ ] { } in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Within double quotes, write a backslash as \\. Or use single quotes.</source>
        <translation>Schreiben Sie in doppelten Anführungszeichen einen Backslash als \\. Oder verwenden Sie einfache.</translation>
    </message>
    <message>
        <source>Write line %1 as &quot;key: value&quot;, with a space after the colon.</source>
        <translation>Schreiben Sie Zeile %1 als „key: value“, mit einem Leerzeichen nach dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>Check the indentation. Quote a value that holds &quot;: &quot; or starts with a symbol.</source>
        <translation>Prüfen Sie die Einrückung. Setzen Sie einen Wert, der „: “ enthält oder mit einem Symbol beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt, was YAML nicht erlaubt</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>Rücken Sie mit Leerzeichen ein.</translation>
    </message>
    <message>
        <source>Remove the ``` lines; they are Markdown, not YAML.</source>
        <translation>Entfernen Sie die Zeilen mit ```; sie sind Markdown, kein YAML.</translation>
    </message>
    <message>
        <source>Line %1 has a no-break space, which YAML does not take for a space.</source>
        <translation>Zeile %1 hat ein geschütztes Leerzeichen, das für YAML kein Leerzeichen ist.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1</source>
        <translation>Das ist kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source>YAML misreads this value unless it is in quotes</source>
        <translation>Ohne Anführungszeichen liest YAML diesen Wert falsch</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write the line as:
%1</source>
        <translation>Schreiben Sie die Zeile so:
%1</translation>
    </message>
    <message>
        <source>The rest of the file was not checked</source>
        <translation>Der Rest der Datei wurde nicht geprüft</translation>
    </message>
    <message>
        <source>Correct the errors above and try again.</source>
        <translation>Korrigieren Sie die obigen Fehler, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Give --out a path in a folder that you may write to.</source>
        <translation>Geben Sie --out einen Pfad in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export</source>
        <translation>%1 existiert schon und ist kein früherer Export</translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path.</source>
        <translation>Es wurde nichts geschrieben. Geben Sie --out einen anderen Pfad.</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>%1 is left out: the address, user or key path of %2 is empty, or has characters that other tools would act on</source>
        <translation>%1 wird ausgelassen: Adresse, Benutzer oder Schlüsselpfad von %2 ist leer oder enthält Zeichen, die andere Werkzeuge auswerten würden</translation>
    </message>
    <message>
        <source>Correct it and apply, or log in with `stackwright ssh`.</source>
        <translation>Korrigieren Sie das und wenden Sie an, oder melden Sie sich mit `stackwright ssh` an.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known, so ssh will refuse it</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt, daher wird ssh die Verbindung ablehnen</translation>
    </message>
    <message>
        <source>Export again when it can be reached, or set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation>Exportieren Sie erneut, wenn der Host erreichbar ist, oder setzen Sie „host_key“ unter „ssh“.</translation>
    </message>
    <message>
        <source>The password of %1 is left out</source>
        <translation>Das Passwort von %1 wird ausgelassen</translation>
    </message>
    <message>
        <source>ssh asks for it, and Ansible does with --ask-pass.</source>
        <translation>ssh fragt danach, Ansible mit --ask-pass.</translation>
    </message>
    <message>
        <source>%1 has characters that other tools would act on</source>
        <translation>%1 enthält Zeichen, die andere Werkzeuge auswerten würden</translation>
    </message>
    <message>
        <source>Give --out a path without ${, {{, {%, {# or control characters.</source>
        <translation>Geben Sie --out einen Pfad ohne ${, {{, {%, {# und Steuerzeichen.</translation>
    </message>
    <message>
        <source>The inventory is written as YAML or INI</source>
        <translation>Das Inventory wird als YAML oder INI geschrieben</translation>
    </message>
    <message>
        <source>Give --out a name that ends in .yml or .ini.</source>
        <translation>Geben Sie --out einen Namen, der auf .yml oder .ini endet.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so there are no host keys</source>
        <translation>Die Maschinen der Sandbox sind simuliert, daher gibt es keine Hostschlüssel</translation>
    </message>
    <message>
        <source>These files show the shape only. Nothing of this stack is at those addresses.</source>
        <translation>Diese Dateien zeigen nur den Aufbau. Unter diesen Adressen liegt nichts von diesem Stack.</translation>
    </message>
    <message>
        <source>The file has no &quot;clouds:&quot; and sets no OS_AUTH_URL</source>
        <translation>Die Datei hat kein „clouds:“ und setzt kein OS_AUTH_URL</translation>
    </message>
    <message>
        <source>Download clouds.yaml or the OpenStack RC file from the dashboard&apos;s API Access page.</source>
        <translation>Laden Sie clouds.yaml oder die OpenStack-RC-Datei von der Seite API-Zugriff des Dashboards herunter.</translation>
    </message>
    <message>
        <source>The file defines no cloud</source>
        <translation>Die Datei definiert keine Cloud</translation>
    </message>
    <message>
        <source>Put each cloud&apos;s name below &quot;clouds:&quot;.</source>
        <translation>Schreiben Sie den Namen jeder Cloud unter „clouds:“.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by a token, which soon expires</source>
        <translation>Cloud „%1“ meldet sich mit einem Token an, das bald abläuft</translation>
    </message>
    <message>
        <source>Add it with a password or an application credential.</source>
        <translation>Fügen Sie sie mit einem Passwort oder einem Application Credential hinzu.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the password of user &quot;%2&quot;</source>
        <translation>Cloud „%1“ braucht das Passwort des Benutzers „%2“</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the secret of application credential &quot;%2&quot;</source>
        <translation>Cloud „%1“ braucht das Secret des Application Credentials „%2“</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, store it in the keychain with the studio&apos;s Clouds dialog, or use a cloud of another name from clouds.yaml.</source>
        <translation>Das Studio und ein Terminal fragen danach. Für Skripte legen Sie es über den Dialog Clouds des Studios im Schlüsselbund ab, oder nutzen Sie eine Cloud anderen Namens aus clouds.yaml.</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, add &quot;%1&quot; to the cloud&apos;s &quot;auth&quot; in secure.yaml; a cloud of OS_* variables takes %2.</source>
        <translation>Das Studio und ein Terminal fragen danach. Für Skripte ergänzen Sie „%1“ unter „auth“ der Cloud in secure.yaml; eine Cloud aus OS_*-Variablen nimmt %2.</translation>
    </message>
    <message>
        <source>The system keychain is not available: %1</source>
        <translation>Der Systemschlüsselbund ist nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>There is no system keychain, so the secret is kept only until you quit</source>
        <translation>Es gibt keinen Systemschlüsselbund, daher bleibt das Secret nur bis zum Beenden erhalten</translation>
    </message>
    <message>
        <source>You will be asked for it next time. It is never written to a file. (%1)</source>
        <translation>Beim nächsten Mal werden Sie danach gefragt. Es wird nie in eine Datei geschrieben. (%1)</translation>
    </message>
    <message>
        <source>The system keychain could not be asked to forget the secret</source>
        <translation>Das Secret ließ sich nicht aus dem Systemschlüsselbund entfernen</translation>
    </message>
    <message>
        <source>If it holds one, delete its entry &quot;%1&quot; by hand. (%2)</source>
        <translation>Falls er eines enthält, löschen Sie den Eintrag „%1“ von Hand. (%2)</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 vCPU</source>
        <translation>%1 vCPU</translation>
    </message>
    <message>
        <source>%1 RAM</source>
        <translation>%1 RAM</translation>
    </message>
    <message>
        <source>%1 GiB disk</source>
        <translation>%1 GiB Disk</translation>
    </message>
    <message>
        <source>no disk</source>
        <translation>keine Disk</translation>
    </message>
    <message>
        <source>needs %1 GiB disk</source>
        <translation>braucht %1 GiB Disk</translation>
    </message>
    <message>
        <source>The script reads another file, which was left out</source>
        <translation>Das Skript liest eine weitere Datei, die ausgelassen wurde</translation>
    </message>
    <message>
        <source>Check that no setting is missing.</source>
        <translation>Prüfen Sie, ob eine Einstellung fehlt.</translation>
    </message>
    <message>
        <source>Only running the script would tell %1, so it was left out</source>
        <translation>%1 ergäbe sich erst beim Ausführen des Skripts und wurde daher ausgelassen</translation>
    </message>
    <message>
        <source>Fill it in by hand, or write its value in the file.</source>
        <translation>Tragen Sie es von Hand ein, oder schreiben Sie den Wert in die Datei.</translation>
    </message>
    <message>
        <source>Cannot write the saved clouds: %1</source>
        <translation>Die gespeicherten Clouds lassen sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space, then try again.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>there is no configuration folder</source>
        <translation>es gibt keinen Konfigurationsordner</translation>
    </message>
    <message>
        <source>another program is writing them</source>
        <translation>ein anderes Programm schreibt sie gerade</translation>
    </message>
    <message>
        <source>the folder is not writable</source>
        <translation>der Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Give the cloud a name.</source>
        <translation>Geben Sie der Cloud einen Namen.</translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud.</source>
        <translation>„sandbox“ ist der Name der simulierten Cloud.</translation>
    </message>
    <message>
        <source>A name is one line, and starts with neither a space nor a dash.</source>
        <translation>Ein Name ist einzeilig und beginnt weder mit Leerzeichen noch mit Bindestrich.</translation>
    </message>
    <message>
        <source>A cloud is already saved as &quot;%1&quot;.</source>
        <translation>Unter „%1“ ist schon eine Cloud gespeichert.</translation>
    </message>
    <message>
        <source>A quote or bracket is never closed</source>
        <translation>Ein Anführungszeichen oder eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>Close it, or download the file again.</source>
        <translation>Ergänzen Sie das schließende Zeichen, oder laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>The volume %1 did not attach, and is now %2.</source>
        <translation>Das Volume %1 wurde nicht angehängt und ist jetzt %2.</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>Apply again to retry. The cause is in: openstack server event list %1</source>
        <translation>Wenden Sie erneut an. Die Ursache zeigt: openstack server event list %1</translation>
    </message>
    <message>
        <source>The volume is still attached</source>
        <translation>Das Volume ist noch angehängt</translation>
    </message>
    <message>
        <source>The volume %1 stays attached to %2, after %3 attempts.</source>
        <translation>Das Volume %1 hängt nach %3 Versuchen noch an %2.</translation>
    </message>
    <message>
        <source>Unmount it in the guest, or stop the server, then run again. If the server is gone, the cloud&apos;s operator must remove the attachment.</source>
        <translation>Hängen Sie es im Gast aus, oder stoppen Sie den Server, und starten Sie erneut. Ist der Server weg, muss der Betreiber der Cloud die Anbindung entfernen.</translation>
    </message>
    <message>
        <source>detached; Nova still lists it</source>
        <translation>abgehängt; Nova führt es noch</translation>
    </message>
    <message>
        <source>Cinder has freed the volume %1, but Nova still lists it on %2.</source>
        <translation>Cinder hat das Volume %1 freigegeben, aber Nova führt es noch an %2.</translation>
    </message>
    <message>
        <source>Run again. If it stays so, ask the cloud&apos;s operator to clear the attachment.</source>
        <translation>Starten Sie erneut. Bleibt es dabei, bitten Sie den Betreiber der Cloud, die Anbindung zu entfernen.</translation>
    </message>
    <message>
        <source>The load balancer %1 is in ERROR, so nothing on it can change.</source>
        <translation>Der Load Balancer %1 ist im Status ERROR, daher lässt sich nichts an ihm ändern.</translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator for a failover, or build it anew with --replace.</source>
        <translation>Bitten Sie den Betreiber der Cloud um einen Failover, oder bauen Sie ihn mit --replace neu.</translation>
    </message>
    <message>
        <source>waiting for its turn: the load balancer is %1</source>
        <translation>in der Warteschlange: der Load Balancer ist %1</translation>
    </message>
    <message>
        <source>Another change to the load balancer came first</source>
        <translation>Eine andere Änderung am Load Balancer kam zuvor</translation>
    </message>
    <message>
        <source>waiting for its turn on the load balancer</source>
        <translation>in der Warteschlange des Load Balancers</translation>
    </message>
    <message>
        <source>It has listeners or pools that this stack does not delete. Delete them, or set &quot;keep: true&quot; on the load balancer.</source>
        <translation>Er hat Listener oder Pools, die dieser Stack nicht löscht. Löschen Sie sie, oder setzen Sie „keep: true“ am Load Balancer.</translation>
    </message>
    <message>
        <source>Log in with a password: a restricted application credential may not make another.</source>
        <translation>Melden Sie sich mit Passwort an: Ein eingeschränktes Application Credential darf kein weiteres erstellen.</translation>
    </message>
    <message>
        <source>Your credentials need different names, even in different projects. Give this one another &quot;name&quot;.</source>
        <translation>Ihre Credentials brauchen verschiedene Namen, auch in verschiedenen Projekten. Geben Sie diesem einen anderen „name“.</translation>
    </message>
    <message numerus="yes">
        <source>The zone %1 has %n record set(s) that this stack does not delete: %2.</source>
        <translation>
            <numerusform>Die Zone %1 hat %n Recordset, das dieser Stack nicht löscht: %2.</numerusform>
            <numerusform>Die Zone %1 hat %n Recordsets, die dieser Stack nicht löscht: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the zone.</source>
        <translation>Sie würden mit gelöscht. Löschen Sie sie, oder setzen Sie „keep: true“ an der Zone.</translation>
    </message>
    <message>
        <source>%1 is there already. Take it over with &quot;adopt&quot;, or use another name.</source>
        <translation>%1 existiert schon. Übernehmen Sie es mit „adopt“, oder verwenden Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The reply names no ID</source>
        <translation>Die Antwort nennt keine ID</translation>
    </message>
    <message>
        <source>Check what stands between you and the cloud, then apply again.</source>
        <translation>Prüfen Sie, was zwischen Ihnen und der Cloud steht, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>Stopped on request.</source>
        <translation>Auf Wunsch angehalten.</translation>
    </message>
    <message>
        <source>Run it again to go on from here.</source>
        <translation>Starten Sie erneut, um hier weiterzumachen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>uploading: %1% of %2</source>
        <translation>lädt hoch: %1% von %2</translation>
    </message>
    <message>
        <source>The image %1 does not hold what %2 did at the time of the plan.</source>
        <translation>Das Image %1 enthält nicht, was %2 zur Zeit des Plans enthielt.</translation>
    </message>
    <message>
        <source>Nothing was built from it. Plan again when the file has stopped changing.</source>
        <translation>Daraus wurde nichts gebaut. Planen Sie erneut, wenn sich die Datei nicht mehr ändert.</translation>
    </message>
    <message>
        <source>Glance takes the data of %1, but does not keep it.</source>
        <translation>Glance nimmt die Daten von %1 an, behält sie aber nicht.</translation>
    </message>
    <message>
        <source>Show this to the cloud&apos;s operator.</source>
        <translation>Zeigen Sie dies dem Betreiber der Cloud.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>Check that its download or build has finished.</source>
        <translation>Prüfen Sie, ob Download oder Build abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1, made %2</source>
        <translation>%1, erstellt %2</translation>
    </message>
    <message>
        <source>The cloud has %1 of the kind %2 that match &quot;%3&quot;.</source>
        <translation>Die Cloud hat %1 Objekte der Art %2, die zu „%3“ passen.</translation>
    </message>
    <message>
        <source>Write the ID of the one that you mean:
%1</source>
        <translation>Schreiben Sie die ID des gemeinten Objekts:
%1</translation>
    </message>
    <message>
        <source>Check the name, and that this is the cloud and project that you mean.</source>
        <translation>Prüfen Sie den Namen, und ob Cloud und Projekt die richtigen sind.</translation>
    </message>
    <message>
        <source>The cloud has no %1 &quot;%2&quot;.</source>
        <translation>Die Cloud hat kein Objekt „%2“ der Art %1.</translation>
    </message>
    <message>
        <source>Port %1 holds %2</source>
        <translation>Port %1 belegt %2</translation>
    </message>
    <message>
        <source>, for %1 %2</source>
        <translation>, für %1 %2</translation>
    </message>
    <message>
        <source>, and is this stack&apos;s %1.</source>
        <translation>, und ist %1 dieses Stacks.</translation>
    </message>
    <message>
        <source>, and is not part of this stack.</source>
        <translation>, und gehört nicht zu diesem Stack.</translation>
    </message>
    <message>
        <source>The network %1 has subnets that this stack does not delete: %2.</source>
        <translation>Das Netzwerk %1 hat Subnetze, die dieser Stack nicht löscht: %2.</translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the network.</source>
        <translation>Sie würden mit gelöscht. Löschen Sie sie, oder setzen Sie „keep: true“ am Netzwerk.</translation>
    </message>
    <message>
        <source>Find what uses it, perhaps in another project, and remove that; then run again.</source>
        <translation>Finden Sie heraus, was es nutzt, vielleicht in einem anderen Projekt, und entfernen Sie das; starten Sie dann erneut.</translation>
    </message>
    <message>
        <source>Nothing of that was touched. Delete or move it, then run again.</source>
        <translation>Nichts davon wurde angerührt. Löschen oder verschieben Sie es, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>A floating address or a route that this stack does not delete still needs it. Release that, then run again.</source>
        <translation>Eine Floating IP oder Route, die dieser Stack nicht löscht, braucht es noch. Geben Sie diese frei, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 leads to the port %2, and this stack did not make it.</source>
        <translation>%1 führt zum Port %2, und das stammt nicht von diesem Stack.</translation>
    </message>
    <message>
        <source>It is not taken away. Disassociate it first, or use another address.</source>
        <translation>Sie wird dort nicht weggenommen. Lösen Sie zuerst die Zuordnung, oder verwenden Sie eine andere Adresse.</translation>
    </message>
    <message>
        <source>Add a router that has the port&apos;s subnet in &quot;subnets&quot; and the address&apos;s pool as its &quot;external_network&quot;.</source>
        <translation>Fügen Sie einen Router hinzu, der das Subnetz des Ports in „subnets“ und den Pool der Adresse als „external_network“ hat.</translation>
    </message>
    <message>
        <source>The quotas of %1 could not be read, and were taken as unlimited.</source>
        <translation>Die Kontingente von %1 waren nicht lesbar und gelten als unbegrenzt.</translation>
    </message>
    <message>
        <source>It gave no answer within %1.</source>
        <translation>Innerhalb von %1 kam keine Antwort.</translation>
    </message>
    <message>
        <source>%1 accepted the request, but its reply names no ID.</source>
        <translation>%1 hat die Anfrage angenommen, aber die Antwort nennt keine ID.</translation>
    </message>
    <message>
        <source>The cloud could not delete the %1 %2, which is now in %3. %4</source>
        <translation>Die Cloud konnte %1 %2 nicht löschen; der Status ist jetzt %3. %4</translation>
    </message>
    <message>
        <source>Try again. If it stays so, the cloud&apos;s operator must reset it.</source>
        <translation>Versuchen Sie es erneut. Bleibt es dabei, muss der Betreiber der Cloud es zurücksetzen.</translation>
    </message>
    <message>
        <source>The %1 %2 was deleted by someone else during this run.</source>
        <translation>%1 %2 wurde während dieses Laufs von jemand anderem gelöscht.</translation>
    </message>
    <message>
        <source>Apply again to build it anew.</source>
        <translation>Wenden Sie erneut an, um es neu zu bauen.</translation>
    </message>
    <message>
        <source>The %1 ended in %2.</source>
        <translation>%1 endete in %2.</translation>
    </message>
    <message>
        <source>The %1 ended in %2: %3</source>
        <translation>%1 endete in %2: %3</translation>
    </message>
    <message>
        <source>It is left in the cloud as %1. Mend the cause and plan again; the plan says what becomes of it.</source>
        <translation>Es bleibt als %1 in der Cloud. Beheben Sie die Ursache; ein neuer Plan zeigt das Weitere.</translation>
    </message>
    <message>
        <source>The next hop must be on one of the router&apos;s subnets, and not be the router&apos;s own address.</source>
        <translation>Der nächste Hop muss in einem Subnetz des Routers liegen und darf nicht dessen eigene Adresse sein.</translation>
    </message>
    <message>
        <source>its boot volume is %1</source>
        <translation>Boot-Volume ist %1</translation>
    </message>
    <message>
        <source>attaching a port</source>
        <translation>Port wird angehängt</translation>
    </message>
    <message>
        <source>detaching a port</source>
        <translation>Port wird abgehängt</translation>
    </message>
    <message>
        <source>The server %1 has not finished changing its ports after %2.</source>
        <translation>Der Server %1 hat die Änderung seiner Ports nach %2 nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Check that the guest supports hot-plugging, then apply again.</source>
        <translation>Prüfen Sie, ob der Gast Hot-Plugging unterstützt, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>Nova accepted the %1 of %2, but the server still has its old %3.</source>
        <translation>Nova hat %1 für %2 angenommen, aber %3 des Servers ist unverändert.</translation>
    </message>
    <message>
        <source>Often no host has room. The cause is in: openstack server event list %1</source>
        <translation>Oft hat kein Host Platz. Die Ursache zeigt: openstack server event list %1</translation>
    </message>
    <message>
        <source>The server %1 should be %2, but is %3.</source>
        <translation>Der Server %1 sollte %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>The cause is in: openstack server event list %1</source>
        <translation>Die Ursache zeigt: openstack server event list %1</translation>
    </message>
    <message>
        <source>waking the server, which is %1</source>
        <translation>Server wird geweckt, Status %1</translation>
    </message>
    <message>
        <source>Cinder accepted the new size of %1, but the volume has not grown.</source>
        <translation>Cinder hat die neue Größe von %1 angenommen, aber das Volume ist nicht gewachsen.</translation>
    </message>
    <message>
        <source>The cause is in: openstack volume message list</source>
        <translation>Die Ursache zeigt: openstack volume message list</translation>
    </message>
    <message>
        <source>The volume %1 is attached to the server %2, and not by this stack.</source>
        <translation>Das Volume %1 hängt am Server %2, und zwar nicht durch diesen Stack.</translation>
    </message>
    <message>
        <source>Nothing was touched. Detach it, then run again.</source>
        <translation>Nichts wurde angerührt. Hängen Sie es ab, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The volume %1 has snapshots that this run does not delete: %2.</source>
        <translation>Das Volume %1 hat Snapshots, die dieser Lauf nicht löscht: %2.</translation>
    </message>
    <message>
        <source>Nothing was touched. Delete them and run again, or set &quot;keep: true&quot; on the volume.</source>
        <translation>Nichts wurde angerührt. Löschen Sie sie und starten Sie erneut, oder setzen Sie „keep: true“ am Volume.</translation>
    </message>
    <message>
        <source>Run again to wait longer, or raise &quot;timeouts&quot; on the resource.</source>
        <translation>Starten Sie erneut, um länger zu warten, oder erhöhen Sie „timeouts“ an der Ressource.</translation>
    </message>
    <message>
        <source>If it stays so, check that the guest has unmounted it, and ask the cloud&apos;s operator to look at its attachment and reset it: openstack volume set --state STATE %1</source>
        <translation>Bleibt es dabei, prüfen Sie, ob der Gast es ausgehängt hat, und bitten Sie den Betreiber der Cloud, die Anbindung zu prüfen und es zurückzusetzen: openstack volume set --state STATE %1</translation>
    </message>
    <message>
        <source>The %1 %2 has been &quot;%3&quot; since %4 UTC. Gave up after %5.</source>
        <translation>%1 %2 ist seit %4 UTC „%3“. Nach %5 aufgegeben.</translation>
    </message>
    <message>
        <source>%1; looking for what it may have made</source>
        <translation>%1; Suche nach dem, was entstanden sein könnte</translation>
    </message>
    <message>
        <source>A twin of %1 could not be deleted. %2</source>
        <translation>Ein Duplikat von %1 ließ sich nicht löschen. %2</translation>
    </message>
    <message>
        <source>The next plan offers to delete it.</source>
        <translation>Der nächste Plan bietet an, es zu löschen.</translation>
    </message>
    <message>
        <source>There is no %1 to upload.</source>
        <translation>%1 fehlt und lässt sich nicht hochladen.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file.</source>
        <translation>Prüfen Sie den Pfad; er ist relativ zur Stack-Datei.</translation>
    </message>
    <message>
        <source>Its &quot;on_destroy&quot; steps hold a secret that is locked.</source>
        <translation>Die „on_destroy“-Schritte enthalten ein gesperrtes Secret.</translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE. To do without them, write &quot;on_destroy: []&quot;.</source>
        <translation>Entsperren Sie den Schlüsselbund, oder setzen Sie STACKWRIGHT_PASSPHRASE. Um auf die Schritte zu verzichten, schreiben Sie „on_destroy: []“.</translation>
    </message>
    <message>
        <source>These are the steps of the last apply. The resource&apos;s block can put others without expressions in their place, such as &quot;on_destroy: []&quot;, or set &quot;keep: true&quot; for a destroy.</source>
        <translation>Das sind die Schritte des letzten Anwendens. Der Block der Ressource kann sie durch andere ohne Ausdrücke ersetzen, etwa „on_destroy: []“, oder für einen Abbau „keep: true“ setzen.</translation>
    </message>
    <message>
        <source>To leave the machine as it is, set &quot;keep: true&quot; on this resource and destroy.</source>
        <translation>Um die Maschine zu lassen, wie sie ist, setzen Sie „keep: true“ an dieser Ressource und bauen ab.</translation>
    </message>
    <message>
        <source>%1 is not there.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Plan again.</source>
        <translation>Planen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 is gone or was never reached, so of its &quot;on_destroy&quot; steps only local ones ran.</source>
        <translation>%1 ist verschwunden oder wurde nie erreicht, daher liefen von den „on_destroy“-Schritten nur die lokalen.</translation>
    </message>
    <message>
        <source>Nothing is left to do on it.</source>
        <translation>Dort ist nichts mehr zu tun.</translation>
    </message>
    <message>
        <source>not run: %1</source>
        <translation>nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>%1 is adopted, but has no mark yet. %2</source>
        <translation>%1 ist übernommen, hat aber noch keine Markierung. %2</translation>
    </message>
    <message>
        <source>Until it has, &quot;state recover&quot; would not find it. The next apply tries again.</source>
        <translation>Bis dahin würde „state recover“ es nicht finden. Das nächste Anwenden versucht es erneut.</translation>
    </message>
    <message>
        <source>%1, which %2 needs.</source>
        <translation>%1; %2 braucht ihn aber.</translation>
    </message>
    <message>
        <source>Remove the resource, or switch it off here with &quot;enabled&quot;.</source>
        <translation>Entfernen Sie die Ressource, oder schalten Sie sie hier mit „enabled“ aus.</translation>
    </message>
    <message>
        <source>%1; attempt %2 in %3</source>
        <translation>%1; Versuch %2 in %3</translation>
    </message>
    <message>
        <source>because %1 failed</source>
        <translation>weil %1 fehlschlug</translation>
    </message>
    <message>
        <source>the next run goes on from here</source>
        <translation>der nächste Lauf macht hier weiter</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>for Resume</source>
        <translation>auf Fortsetzen</translation>
    </message>
    <message>
        <source>for its turn</source>
        <translation>auf einen freien Platz</translation>
    </message>
    <message>
        <source>for %1 and others</source>
        <translation>auf %1 und andere</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Reading the quotas</source>
        <translation>Kontingente werden gelesen</translation>
    </message>
    <message>
        <source>%1: this plan would take the project from %2 to %3, but its quota is %4.</source>
        <translation>%1: Dieser Plan brächte das Projekt von %2 auf %3, aber sein Kontingent ist %4.</translation>
    </message>
    <message>
        <source>Apply changes nothing until it fits. Ask for less, delete something, or have the quota &quot;%1&quot; raised; then plan again.</source>
        <translation>Das Anwenden ändert nichts, bis es passt. Fordern Sie weniger an, löschen Sie etwas, oder lassen Sie das Kontingent „%1“ erhöhen; planen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Looking up names</source>
        <translation>Namen werden nachgeschlagen</translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1</source>
        <translation>Ein Probelauf braucht einen temporären Ordner: %1</translation>
    </message>
    <message>
        <source>Check its permissions and free space.</source>
        <translation>Prüfen Sie seine Rechte und den freien Platz.</translation>
    </message>
    <message>
        <source>deleting its %1</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message>
        <source>deleting the old one</source>
        <translation>altes Objekt wird gelöscht</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>wird gelöscht</translation>
    </message>
    <message>
        <source>creating</source>
        <translation>wird erstellt</translation>
    </message>
    <message>
        <source>creating its %1</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message>
        <source>updating</source>
        <translation>wird geändert</translation>
    </message>
    <message>
        <source>updating its %1</source>
        <translation>%1 wird geändert</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>saving a copy first</source>
        <translation>sichert zuerst eine Kopie</translation>
    </message>
    <message>
        <source>%1 was gone before it could be copied.</source>
        <translation>%1 war verschwunden, bevor es kopiert werden konnte.</translation>
    </message>
    <message>
        <source>The data of %1 is saved in the %2 &quot;%3&quot; (%4).</source>
        <translation>Die Daten von %1 sind gesichert in %2 „%3“ (%4).</translation>
    </message>
    <message>
        <source>It is no part of the stack. Delete it when it is no longer needed.</source>
        <translation>Die Kopie gehört nicht zum Stack. Löschen Sie sie, wenn sie nicht mehr gebraucht wird.</translation>
    </message>
    <message>
        <source>it did not appear</source>
        <translation>sie ist nicht erschienen</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; after %3</source>
        <translation>%1 ist nach %3 „%2“</translation>
    </message>
    <message>
        <source>saving a copy first: %1</source>
        <translation>sichert zuerst eine Kopie: %1</translation>
    </message>
    <message>
        <source>the cloud gave up on it</source>
        <translation>die Cloud hat aufgegeben</translation>
    </message>
    <message>
        <source>The copy &quot;%1&quot; could not be made: %2.</source>
        <translation>Die Kopie „%1“ ließ sich nicht erstellen: %2.</translation>
    </message>
    <message>
        <source>No copy was saved, so its data was left as it is.</source>
        <translation>Es wurde keine Kopie gesichert, daher blieben die Daten unberührt.</translation>
    </message>
    <message>
        <source>This is not a plan that this release can read.</source>
        <translation>Das ist kein Plan, den diese Version lesen kann.</translation>
    </message>
    <message>
        <source>Make one with: stackwright plan FILE --out PLAN</source>
        <translation>Erstellen Sie einen mit: stackwright plan FILE --out PLAN</translation>
    </message>
    <message>
        <source>The plan cannot be written: %1.</source>
        <translation>Der Plan lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Choose another path.</source>
        <translation>Wählen Sie einen anderen Pfad.</translation>
    </message>
    <message>
        <source>it was made for another stack or project</source>
        <translation>er wurde für einen anderen Stack oder ein anderes Projekt erstellt</translation>
    </message>
    <message>
        <source>the stack file, or a file that it reads, has changed</source>
        <translation>die Stack-Datei oder eine von ihr gelesene Datei hat sich geändert</translation>
    </message>
    <message>
        <source>another run has changed the state</source>
        <translation>ein anderer Lauf hat den State geändert</translation>
    </message>
    <message>
        <source>the cloud has changed, and %1 now needs something else</source>
        <translation>die Cloud hat sich geändert, und %1 braucht jetzt etwas anderes</translation>
    </message>
    <message>
        <source>The plan is out of date: %1.</source>
        <translation>Der Plan ist veraltet: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Plan again.</source>
        <translation>Nichts wurde geändert. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>The stack&apos;s name and cloud cannot depend on a resource.</source>
        <translation>Name und Cloud des Stacks können nicht von einer Ressource abhängen.</translation>
    </message>
    <message>
        <source>Use variables and locals.</source>
        <translation>Verwenden Sie Variablen und Locals.</translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built from another file, %2.</source>
        <translation>Der Stack „%1“ wurde aus einer anderen Datei gebaut, %2.</translation>
    </message>
    <message>
        <source>Give this stack another name. If this file is to replace that one, confirm with --take-over.</source>
        <translation>Geben Sie diesem Stack einen anderen Namen. Soll diese Datei jene ersetzen, bestätigen Sie mit --take-over.</translation>
    </message>
    <message>
        <source>This file has built the stack &quot;%1&quot; here, and now names &quot;%2&quot;.</source>
        <translation>Diese Datei hat hier den Stack „%1“ gebaut und nennt jetzt „%2“.</translation>
    </message>
    <message>
        <source>The new name is a second stack; the first stays as it is. If that is not meant, change the name back.</source>
        <translation>Der neue Name ist ein zweiter Stack; der erste bleibt, wie er ist. Ist das nicht gewollt, ändern Sie den Namen zurück.</translation>
    </message>
    <message>
        <source>So far this stack has been built in the project %1 at %2 %3.</source>
        <translation>Bisher wurde dieser Stack im Projekt %1 bei %2 %3 gebaut.</translation>
    </message>
    <message>
        <source>Here it starts from nothing; the other stays as it is. If that is not meant, check --cloud and OS_CLOUD.</source>
        <translation>Hier beginnt er bei null; der andere bleibt, wie er ist. Ist das nicht gewollt, prüfen Sie --cloud und OS_CLOUD.</translation>
    </message>
    <message>
        <source>no cloud</source>
        <translation>keine Cloud</translation>
    </message>
    <message>
        <source>&quot;%1&quot; turns out to need a replacement, which the plan did not include.</source>
        <translation>„%1“ erfordert nun doch ein Ersetzen, das der Plan nicht enthielt.</translation>
    </message>
    <message>
        <source>It was left as it is. Plan again to review that.</source>
        <translation>Es blieb, wie es ist. Planen Sie erneut, um das zu prüfen.</translation>
    </message>
    <message>
        <source>A step turns out to be a local command, which the plan did not show.</source>
        <translation>Ein Schritt erweist sich als lokaler Befehl, den der Plan nicht zeigte.</translation>
    </message>
    <message>
        <source>Nothing was run. Plan again to review it.</source>
        <translation>Nichts wurde ausgeführt. Planen Sie erneut, um ihn zu prüfen.</translation>
    </message>
    <message>
        <source>Some of its values could not be worked out.</source>
        <translation>Einige Werte ließen sich nicht ermitteln.</translation>
    </message>
    <message>
        <source>Mend what is reported with this, and plan again.</source>
        <translation>Beheben Sie, was dazu gemeldet wird, und planen Sie erneut.</translation>
    </message>
    <message>
        <source>This plan was made with another value of %1.</source>
        <translation>Dieser Plan wurde mit einem anderen Wert für %1 erstellt.</translation>
    </message>
    <message>
        <source>A saved plan brings its own values: leave the option out, or plan again.</source>
        <translation>Ein gespeicherter Plan bringt seine Werte mit: Lassen Sie die Option weg, oder planen Sie erneut.</translation>
    </message>
    <message>
        <source>--target, --exclude or --replace</source>
        <translation>--target, --exclude oder --replace</translation>
    </message>
    <message>
        <source>There is no plan.</source>
        <translation>Es gibt keinen Plan.</translation>
    </message>
    <message>
        <source>Plan first.</source>
        <translation>Planen Sie zuerst.</translation>
    </message>
    <message>
        <source>%1; trying again in %2</source>
        <translation>%1; neuer Versuch in %2</translation>
    </message>
    <message>
        <source>Logging in to %1</source>
        <translation>Anmeldung bei %1</translation>
    </message>
    <message>
        <source>Looking for what an interrupted run has made</source>
        <translation>Suche nach Objekten eines unterbrochenen Laufs</translation>
    </message>
    <message>
        <source>Reading what the cloud holds</source>
        <translation>Bestand der Cloud wird gelesen</translation>
    </message>
    <message>
        <source>the state whose key opens it is not here</source>
        <translation>der State, dessen Schlüssel ihn öffnet, ist nicht hier</translation>
    </message>
    <message>
        <source>the run was interrupted, so its outcome is unknown</source>
        <translation>der Lauf wurde unterbrochen, daher ist das Ergebnis unbekannt</translation>
    </message>
    <message>
        <source>the run was interrupted</source>
        <translation>der Lauf wurde unterbrochen</translation>
    </message>
    <message>
        <source>That run is no longer in the history.</source>
        <translation>Dieser Lauf steht nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>Only the latest runs are kept. Choose another.</source>
        <translation>Nur die letzten Läufe werden aufbewahrt. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The record of that run is damaged.</source>
        <translation>Die Aufzeichnung dieses Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>The stack&apos;s state is not affected. Choose another run.</source>
        <translation>Der State des Stacks ist nicht betroffen. Wählen Sie einen anderen Lauf.</translation>
    </message>
    <message numerus="yes">
        <source>(%n characters)</source>
        <translation>
            <numerusform>(%n Zeichen)</numerusform>
            <numerusform>(%n Zeichen)</numerusform>
        </translation>
    </message>
    <message>
        <source>The history of runs was not brought up to date. %1</source>
        <translation>Der Verlauf wurde nicht aktualisiert. %1</translation>
    </message>
    <message>
        <source>The run itself is not affected. Check the state folder&apos;s permissions and free space.</source>
        <translation>Der Lauf selbst ist nicht betroffen. Prüfen Sie Rechte und freien Platz des State-Ordners.</translation>
    </message>
    <message>
        <source>The certificate for %1 cannot be made: %2.</source>
        <translation>Das Zertifikat für %1 lässt sich nicht erstellen: %2.</translation>
    </message>
    <message>
        <source>its authority cannot be read</source>
        <translation>seine CA ist nicht lesbar</translation>
    </message>
    <message>
        <source>To start with a new authority, apply once without &quot;tls_port&quot;.</source>
        <translation>Um mit einer neuen CA zu beginnen, wenden Sie einmal ohne „tls_port“ an.</translation>
    </message>
    <message>
        <source>The machine %1 under &quot;%2&quot; no longer exists.</source>
        <translation>Die Maschine %1 unter „%2“ existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Plan and apply again.</source>
        <translation>Planen Sie erneut, und wenden Sie an.</translation>
    </message>
    <message>
        <source>the Kubernetes API to answer</source>
        <translation>die Antwort der Kubernetes-API</translation>
    </message>
    <message>
        <source>checking that the nodes are Ready</source>
        <translation>prüft, ob die Knoten Ready sind</translation>
    </message>
    <message>
        <source>node %1 (%2) to be Ready</source>
        <translation>den Status Ready von Knoten %1 (%2)</translation>
    </message>
    <message>
        <source>applying the pod network</source>
        <translation>wendet das Pod-Netzwerk an</translation>
    </message>
    <message>
        <source>applying the OpenStack cloud provider</source>
        <translation>wendet den OpenStack-Cloud-Provider an</translation>
    </message>
    <message>
        <source>joining the control plane</source>
        <translation>tritt der Control Plane bei</translation>
    </message>
    <message>
        <source>joining the cluster</source>
        <translation>tritt dem Cluster bei</translation>
    </message>
    <message>
        <source>letting new nodes in</source>
        <translation>lässt neue Knoten zu</translation>
    </message>
    <message>
        <source>kubeadm on %1 printed no command to join with.</source>
        <translation>kubeadm auf %1 hat keinen Befehl zum Beitreten ausgegeben.</translation>
    </message>
    <message>
        <source>Try &quot;kubeadm token create --print-join-command&quot; there.</source>
        <translation>Versuchen Sie dort „kubeadm token create --print-join-command“.</translation>
    </message>
    <message>
        <source>resetting the node</source>
        <translation>setzt den Knoten zurück</translation>
    </message>
    <message>
        <source>%1 is out of the cluster, but was not reset. %2</source>
        <translation>%1 ist aus dem Cluster entfernt, wurde aber nicht zurückgesetzt. %2</translation>
    </message>
    <message>
        <source>Run &quot;kubeadm reset&quot; there, or it joins again when it starts.</source>
        <translation>Führen Sie dort „kubeadm reset“ aus, sonst tritt der Knoten beim Start wieder bei.</translation>
    </message>
    <message>
        <source>draining node %1</source>
        <translation>leert Knoten %1</translation>
    </message>
    <message>
        <source>etcd to let go of %1</source>
        <translation>die Freigabe von %1 durch etcd</translation>
    </message>
    <message>
        <source>the cluster to let go of node %1</source>
        <translation>die Freigabe von Knoten %1 durch den Cluster</translation>
    </message>
    <message>
        <source>installing Kubernetes %1</source>
        <translation>installiert Kubernetes %1</translation>
    </message>
    <message>
        <source>starting the control plane</source>
        <translation>startet die Control Plane</translation>
    </message>
    <message>
        <source>upgrading to Kubernetes %1</source>
        <translation>aktualisiert auf Kubernetes %1</translation>
    </message>
    <message>
        <source>taking on new settings</source>
        <translation>übernimmt neue Einstellungen</translation>
    </message>
    <message>
        <source>kubelet to answer</source>
        <translation>die Antwort von kubelet</translation>
    </message>
    <message>
        <source>giving the API a certificate for its new addresses</source>
        <translation>stellt der API ein Zertifikat für ihre neuen Adressen aus</translation>
    </message>
    <message>
        <source>The new %1 of %2 does not reach the nodes that it has.</source>
        <translation>Der neue Wert für %1 von %2 erreicht die vorhandenen Knoten nicht.</translation>
    </message>
    <message>
        <source>kubeadm reads it only as a node enters the cluster. Take a node out and add it again to use it.</source>
        <translation>kubeadm liest ihn nur beim Beitritt eines Knotens. Entfernen Sie einen Knoten, und fügen Sie ihn wieder hinzu.</translation>
    </message>
    <message>
        <source>The upgrade of %1 to %2 is not finished. Nothing was changed.</source>
        <translation>Das Upgrade von %1 auf %2 ist nicht abgeschlossen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Apply &quot;version: 1.%1&quot; first.</source>
        <translation>Wenden Sie zuerst „version: 1.%1“ an.</translation>
    </message>
    <message>
        <source>%1 runs Kubernetes %2 and cannot go to %3. Nothing was changed.</source>
        <translation>%1 läuft mit Kubernetes %2 und kann nicht auf %3 wechseln. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Upgrade one minor version at a time: apply &quot;version: 1.%1&quot; first.</source>
        <translation>Aktualisieren Sie um je eine Minor-Version: Wenden Sie zuerst „version: 1.%1“ an.</translation>
    </message>
    <message>
        <source>kubeadm does not downgrade. Put the version back, or destroy the cluster and build it anew.</source>
        <translation>kubeadm kann kein Downgrade. Setzen Sie die Version zurück, oder bauen Sie den Cluster ab und neu auf.</translation>
    </message>
    <message>
        <source>%1 does not run systemd, which a Docker host needs.</source>
        <translation>Auf %1 läuft kein systemd, das ein Docker-Host braucht.</translation>
    </message>
    <message>
        <source>Use another image, or install Docker with a provision.</source>
        <translation>Verwenden Sie ein anderes Image, oder installieren Sie Docker mit einer Provisionierung.</translation>
    </message>
    <message>
        <source>%1 has Docker as a snap, which cannot be set up from here.</source>
        <translation>%1 hat Docker als Snap, das sich von hier nicht einrichten lässt.</translation>
    </message>
    <message>
        <source>Remove the snap, and apply again.</source>
        <translation>Entfernen Sie das Snap, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>%1 has neither apt nor dnf.</source>
        <translation>%1 hat weder apt noch dnf.</translation>
    </message>
    <message>
        <source>Give &quot;install_url&quot;, or install Docker there first.</source>
        <translation>Geben Sie „install_url“ an, oder installieren Sie Docker dort zuerst.</translation>
    </message>
    <message>
        <source>looking for Docker</source>
        <translation>sucht Docker</translation>
    </message>
    <message>
        <source>installing Docker</source>
        <translation>installiert Docker</translation>
    </message>
    <message>
        <source>%1 has Docker already, so &quot;install_url&quot; was not run.</source>
        <translation>%1 hat Docker schon, daher wurde „install_url“ nicht ausgeführt.</translation>
    </message>
    <message>
        <source>It runs when it changes, or when Docker is missing.</source>
        <translation>Es läuft, wenn es sich ändert oder Docker fehlt.</translation>
    </message>
    <message>
        <source>The installation on %1 ended well, but left no %2.</source>
        <translation>Die Installation auf %1 endete ohne Fehler, aber %2 fehlt.</translation>
    </message>
    <message>
        <source>Read its output. A script from &quot;install_url&quot; must install the daemon, the client and the service.</source>
        <translation>Lesen Sie ihre Ausgabe. Ein Skript aus „install_url“ muss Daemon, Client und Dienst installieren.</translation>
    </message>
    <message>
        <source>the Docker daemon</source>
        <translation>Docker</translation>
    </message>
    <message>
        <source>writing Docker&apos;s settings</source>
        <translation>schreibt die Docker-Einstellungen</translation>
    </message>
    <message>
        <source>putting Docker&apos;s former settings back</source>
        <translation>stellt die früheren Docker-Einstellungen wieder her</translation>
    </message>
    <message>
        <source>Docker on %1 does not start with the new settings. It runs again with those it had.</source>
        <translation>Docker auf %1 startet mit den neuen Einstellungen nicht. Es läuft wieder mit den bisherigen.</translation>
    </message>
    <message>
        <source>The host of %1 no longer exists.</source>
        <translation>Der Host von %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>closing Docker&apos;s TLS port</source>
        <translation>schließt den TLS-Port von Docker</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Wählen Sie einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The certificates of %1 cannot be read from the state.</source>
        <translation>Die Zertifikate von %1 lassen sich nicht aus dem State lesen.</translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE, then try again.</source>
        <translation>Entsperren Sie den Schlüsselbund, oder setzen Sie STACKWRIGHT_PASSPHRASE, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No Docker host of this stack listens for TLS.</source>
        <translation>Kein Docker-Host dieses Stacks lauscht auf TLS.</translation>
    </message>
    <message>
        <source>Give a docker_host &quot;tls_port: 2376&quot;, and apply.</source>
        <translation>Geben Sie einem docker_host „tls_port: 2376“, und wenden Sie an.</translation>
    </message>
    <message>
        <source>%1 on %2 is not a JSON object: %3.</source>
        <translation>%1 auf %2 ist kein JSON-Objekt: %3.</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>es ist eine Liste</translation>
    </message>
    <message>
        <source>Mend or remove that file. It has been left as it is.</source>
        <translation>Reparieren oder entfernen Sie diese Datei. Sie blieb unverändert.</translation>
    </message>
    <message>
        <source>Docker on %1 was set up to listen on TCP without checking its clients.</source>
        <translation>Docker auf %1 lauscht auf TCP, ohne seine Clients zu prüfen.</translation>
    </message>
    <message>
        <source>Whoever reaches that port is root there. Take that setting out, and use &quot;tls_port&quot;.</source>
        <translation>Wer diesen Port erreicht, ist dort root. Entfernen Sie diese Einstellung, und verwenden Sie „tls_port“.</translation>
    </message>
    <message>
        <source>On %1, %2 already says where or how Docker listens.</source>
        <translation>Auf %1 legt %2 schon fest, wo oder wie Docker lauscht.</translation>
    </message>
    <message>
        <source>Take its settings for hosts and TLS out, or leave out &quot;tls_port&quot;.</source>
        <translation>Entfernen Sie dort die Einstellungen für hosts und TLS, oder lassen Sie „tls_port“ weg.</translation>
    </message>
    <message>
        <source>The control plane of %1 has no floating address, so its kubeconfig works only where %2 can be reached.</source>
        <translation>Die Control Plane von %1 hat keine Floating IP, daher funktioniert die kubeconfig nur, wo %2 erreichbar ist.</translation>
    </message>
    <message>
        <source>Give a control-plane node a floating_ip, or set &quot;api_address&quot;.</source>
        <translation>Geben Sie einem Knoten der Control Plane eine floating_ip, oder setzen Sie „api_address“.</translation>
    </message>
    <message>
        <source>/etc/kubernetes/admin.conf of %1 is not as kubeadm writes it.</source>
        <translation>/etc/kubernetes/admin.conf von %1 ist nicht so, wie kubeadm sie schreibt.</translation>
    </message>
    <message>
        <source>Move it away on the first control-plane node, and run &quot;kubeadm init phase kubeconfig admin&quot; there.</source>
        <translation>Verschieben Sie sie auf dem ersten Knoten der Control Plane, und führen Sie dort „kubeadm init phase kubeconfig admin“ aus.</translation>
    </message>
    <message>
        <source>checking the node</source>
        <translation>prüft den Knoten</translation>
    </message>
    <message>
        <source>%1 does not run systemd.</source>
        <translation>Auf %1 läuft kein systemd.</translation>
    </message>
    <message>
        <source>Use an image such as Debian, Ubuntu or Fedora.</source>
        <translation>Verwenden Sie ein Image wie Debian, Ubuntu oder Fedora.</translation>
    </message>
    <message>
        <source>%1 needs %2 CPUs and has %3.</source>
        <translation>%1 braucht %2 CPUs und hat %3.</translation>
    </message>
    <message>
        <source>Give it a larger flavor.</source>
        <translation>Wählen Sie einen größeren Flavor.</translation>
    </message>
    <message>
        <source>%1 needs %2 MB of memory and has %3.</source>
        <translation>%1 braucht %2 MB Arbeitsspeicher und hat %3.</translation>
    </message>
    <message>
        <source>%1 swaps to %2, and kubelet does not start with swap.</source>
        <translation>%1 lagert nach %2 aus, und kubelet startet nicht mit Swap.</translation>
    </message>
    <message>
        <source>Turn it off for good, or add &quot;kubeadm: {KubeletConfiguration: {failSwapOn: false}}&quot;.</source>
        <translation>Schalten Sie ihn dauerhaft aus, oder ergänzen Sie „kubeadm: {KubeletConfiguration: {failSwapOn: false}}“.</translation>
    </message>
    <message>
        <source>The host name of %1, &quot;%2&quot;, cannot name a node.</source>
        <translation>Der Hostname von %1, „%2“, taugt nicht als Knotenname.</translation>
    </message>
    <message>
        <source>Give it one of its own, of up to 63 letters, digits, &quot;-&quot; and &quot;.&quot;.</source>
        <translation>Vergeben Sie einen eigenen, aus bis zu 63 Buchstaben, Ziffern, „-“ und „.“.</translation>
    </message>
    <message>
        <source>The address of %1, %2, is within %3, which the cluster gives to pods or services.</source>
        <translation>Die Adresse von %1, %2, liegt in %3, das der Cluster an Pods oder Services vergibt.</translation>
    </message>
    <message>
        <source>Choose another &quot;cidr&quot; in &quot;pod_network&quot;, or another &quot;networking.serviceSubnet&quot; in ClusterConfiguration.</source>
        <translation>Wählen Sie ein anderes „cidr“ in „pod_network“ oder ein anderes „networking.serviceSubnet“ in ClusterConfiguration.</translation>
    </message>
    <message>
        <source>%1 is in another Kubernetes cluster: it has %2.</source>
        <translation>%1 gehört zu einem anderen Kubernetes-Cluster: Dort gibt es %2.</translation>
    </message>
    <message>
        <source>If that cluster can do without it, run &quot;kubeadm reset&quot; there, and apply again.</source>
        <translation>Kommt jener Cluster ohne den Knoten aus, führen Sie dort „kubeadm reset“ aus, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>On %1, something listens on ports that Kubernetes needs: %2.</source>
        <translation>Auf %1 lauscht etwas auf Ports, die Kubernetes braucht: %2.</translation>
    </message>
    <message>
        <source>&quot;ss -ltnp&quot; there shows what.</source>
        <translation>„ss -ltnp“ zeigt dort, was es ist.</translation>
    </message>
    <message>
        <source>SELinux is enforcing on %1, and stays so.</source>
        <translation>SELinux ist auf %1 enforcing und bleibt es.</translation>
    </message>
    <message>
        <source>Some pod networks work only when it is permissive.</source>
        <translation>Manche Pod-Netzwerke funktionieren nur mit permissive.</translation>
    </message>
    <message>
        <source>firewalld runs on %1, and stays as it is.</source>
        <translation>Auf %1 läuft firewalld und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>It must let the other nodes and the pods through.</source>
        <translation>Es muss die anderen Knoten und die Pods durchlassen.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same host name, &quot;%3&quot;.</source>
        <translation>%1 und %2 haben denselben Hostnamen, „%3“.</translation>
    </message>
    <message>
        <source>Nodes go by their host names, so give each its own.</source>
        <translation>Knoten heißen nach ihrem Hostnamen; geben Sie also jedem einen eigenen.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same address, %3.</source>
        <translation>%1 und %2 haben dieselbe Adresse, %3.</translation>
    </message>
    <message>
        <source>List each machine once, and put all on networks that reach each other.</source>
        <translation>Nennen Sie jede Maschine einmal, und legen Sie alle in Netzwerke, die einander erreichen.</translation>
    </message>
    <message>
        <source>No machine under &quot;control_plane&quot; holds the cluster any more.</source>
        <translation>Keine Maschine unter „control_plane“ trägt den Cluster mehr.</translation>
    </message>
    <message>
        <source>Put one back that does. To build it anew, take the cluster out of the file, apply, and put it back.</source>
        <translation>Tragen Sie wieder eine ein, die es tut. Für einen Neubau nehmen Sie den Cluster aus der Datei, wenden an und fügen ihn wieder ein.</translation>
    </message>
    <message>
        <source>setting the labels and taints of node %1</source>
        <translation>setzt Labels und Taints von Knoten %1</translation>
    </message>
    <message>
        <source>node %1 (%2) to take its labels and taints</source>
        <translation>Labels und Taints von Knoten %1 (%2)</translation>
    </message>
    <message>
        <source>%1 told more about itself than can be read.</source>
        <translation>%1 hat mehr über sich gemeldet, als sich lesen lässt.</translation>
    </message>
    <message>
        <source>Look for a huge configuration file, or a login script that prints.</source>
        <translation>Suchen Sie nach einer riesigen Konfigurationsdatei oder einem Login-Skript mit Ausgaben.</translation>
    </message>
    <message>
        <source>checking %1</source>
        <translation>prüft %1</translation>
    </message>
    <message>
        <source>%1 to answer</source>
        <translation>die Antwort von %1</translation>
    </message>
    <message>
        <source>On %1, %2 does not start.</source>
        <translation>Auf %1 startet %2 nicht.</translation>
    </message>
    <message>
        <source>&quot;journalctl -u %1&quot; there has the whole story.</source>
        <translation>„journalctl -u %1“ zeigt dort alle Einzelheiten.</translation>
    </message>
    <message>
        <source>the swarm to let go of node %1</source>
        <translation>die Freigabe von Knoten %1 durch den Swarm</translation>
    </message>
    <message>
        <source>Docker to be a manager of the swarm</source>
        <translation>Docker als Manager des Swarms</translation>
    </message>
    <message>
        <source>Docker to be a worker of the swarm</source>
        <translation>Docker als Worker des Swarms</translation>
    </message>
    <message>
        <source>joining the swarm of %1</source>
        <translation>tritt dem Swarm von %1 bei</translation>
    </message>
    <message>
        <source>Members of a swarm must reach each other on 2377/tcp, 7946/tcp, 7946/udp and 4789/udp.</source>
        <translation>Die Mitglieder eines Swarms müssen einander auf 2377/tcp, 7946/tcp, 7946/udp und 4789/udp erreichen.</translation>
    </message>
    <message>
        <source>%1 cannot become a %2: its swarm has no other manager.</source>
        <translation>%1 kann nicht %2 werden: Sein Swarm hat keinen anderen Manager.</translation>
    </message>
    <message>
        <source>Make another host a manager first, in an apply of its own.</source>
        <translation>Machen Sie zuerst einen anderen Host zum Manager, in einem eigenen Lauf.</translation>
    </message>
    <message>
        <source>changing its role in the swarm</source>
        <translation>ändert die Rolle im Swarm</translation>
    </message>
    <message>
        <source>Docker to find its swarm again</source>
        <translation>die Rückkehr von Docker in seinen Swarm</translation>
    </message>
    <message>
        <source>%1 is in a swarm that this stack did not put it into.</source>
        <translation>%1 ist in einem Swarm, in den ihn dieser Stack nicht gebracht hat.</translation>
    </message>
    <message>
        <source>To leave that one alone, take &quot;swarm&quot; out. Otherwise run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation>Um jenen unberührt zu lassen, entfernen Sie „swarm“. Sonst führen Sie dort „docker swarm leave --force“ aus und wenden erneut an.</translation>
    </message>
    <message>
        <source>%1 is in another swarm than %2.</source>
        <translation>%1 ist in einem anderen Swarm als %2.</translation>
    </message>
    <message>
        <source>If it is to leave that one, run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation>Soll er jenen verlassen, führen Sie dort „docker swarm leave --force“ aus, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>The swarm on %1 is in the state &quot;%2&quot;. %3</source>
        <translation>Der Swarm auf %1 ist im Zustand „%2“. %3</translation>
    </message>
    <message>
        <source>Unlock or mend it there, or run &quot;docker swarm leave --force&quot;, and apply again.</source>
        <translation>Entsperren oder reparieren Sie ihn dort, oder führen Sie „docker swarm leave --force“ aus, und wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>%1 has no swarm to join.</source>
        <translation>%1 hat keinen Swarm zum Beitreten.</translation>
    </message>
    <message>
        <source>Give another docker_host the role &quot;manager&quot; in a swarm of the same name.</source>
        <translation>Geben Sie einem anderen docker_host die Rolle „manager“ in einem Swarm gleichen Namens.</translation>
    </message>
    <message>
        <source>%1 has lost its swarm, and founds a new one.</source>
        <translation>%1 hat seinen Swarm verloren und gründet einen neuen.</translation>
    </message>
    <message>
        <source>Its services are gone. A worker that this run leaves out joins with --rerun.</source>
        <translation>Seine Services sind weg. Ein Worker, den dieser Lauf auslässt, tritt mit --rerun bei.</translation>
    </message>
    <message>
        <source>founding the swarm</source>
        <translation>gründet den Swarm</translation>
    </message>
    <message>
        <source>the swarm&apos;s ingress network to take the MTU</source>
        <translation>die MTU im Ingress-Netzwerk des Swarms</translation>
    </message>
    <message>
        <source>leaving the swarm</source>
        <translation>verlässt den Swarm</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>The cloud&apos;s console is not at an http or https address, so it was not opened.</source>
        <translation>Die Konsole der Cloud liegt nicht unter einer http- oder https-Adresse und wurde daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>Use the cloud&apos;s dashboard, or tell its operator.</source>
        <translation>Nutzen Sie das Dashboard der Cloud, oder informieren Sie ihren Betreiber.</translation>
    </message>
    <message>
        <source>This cloud offers no web console.</source>
        <translation>Diese Cloud bietet keine Webkonsole.</translation>
    </message>
    <message>
        <source>The console log shows what the server has written.</source>
        <translation>Das Konsolenprotokoll zeigt, was der Server ausgegeben hat.</translation>
    </message>
    <message>
        <source>It comes from the module &quot;%1&quot;. Edit its inputs or its file, or apply to put it back.</source>
        <translation>Es stammt aus dem Modul „%1“. Bearbeiten Sie dessen Eingaben oder Datei, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>The members of &quot;%1&quot; share their text, so this would change them all. Edit the file, or apply to put it back.</source>
        <translation>Die Mitglieder von „%1“ teilen sich ihren Text, daher würden sich alle ändern. Bearbeiten Sie die Datei, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>The file computes this with an expression. Change what that reads, or apply to put it back.</source>
        <translation>Die Datei berechnet dies mit einem Ausdruck. Ändern Sie, was er liest, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>It is sensitive, so it is never written into the file. Change the variable, or apply to put it back.</source>
        <translation>Es ist vertraulich und wird nie in die Datei geschrieben. Ändern Sie die Variable, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The server&apos;s own fields cannot say this. Edit its %1, or apply to put it back.</source>
        <translation>Die Felder des Servers können das nicht ausdrücken. Bearbeiten Sie %1, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>The cloud does not list what it uses now, so the file cannot name it.</source>
        <translation>Die Cloud listet nicht auf, was es jetzt nutzt, daher kann die Datei es nicht nennen.</translation>
    </message>
    <message>
        <source>(gone)</source>
        <translation>(verschwunden)</translation>
    </message>
    <message>
        <source>Its %1 was deleted. Edit its %2, or apply to make another.</source>
        <translation>%1 wurde gelöscht. Bearbeiten Sie %2, oder erstellen Sie es durch Anwenden neu.</translation>
    </message>
    <message>
        <source>One entry stands for it and for others. Edit the file, or apply to put it back.</source>
        <translation>Ein Eintrag steht für dieses und weitere Objekte. Bearbeiten Sie die Datei, oder setzen Sie es durch Anwenden zurück.</translation>
    </message>
    <message>
        <source>%1 still needs %2. Edit the file, or apply to make it again.</source>
        <translation>%1 braucht %2 noch. Bearbeiten Sie die Datei, oder erstellen Sie es durch Anwenden neu.</translation>
    </message>
    <message>
        <source>The server is gone from the cloud.</source>
        <translation>Der Server ist aus der Cloud verschwunden.</translation>
    </message>
    <message>
        <source>Plan and apply to make it again.</source>
        <translation>Planen Sie, und wenden Sie an, um ihn neu zu erstellen.</translation>
    </message>
    <message>
        <source>The server is still at %1 after %2.</source>
        <translation>Der Server steht nach %2 noch auf %1.</translation>
    </message>
    <message>
        <source>The cloud goes on with it. Refresh later to see how it ended.</source>
        <translation>Die Cloud macht damit weiter. Aktualisieren Sie später, um das Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>The server ended in %1. %2</source>
        <translation>Der Server endete im Status %1. %2</translation>
    </message>
    <message>
        <source>Its console log may tell why.</source>
        <translation>Sein Konsolenprotokoll nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>The cloud&apos;s reply was lost, and the server shows no sign of the request.</source>
        <translation>Die Antwort der Cloud ging verloren, und der Server zeigt keine Spur der Anfrage.</translation>
    </message>
    <message>
        <source>It was not sent again, as it may have been carried out. Look at the console log before you ask again.</source>
        <translation>Sie wurde nicht erneut gesendet, da sie ausgeführt sein könnte. Sehen Sie ins Konsolenprotokoll, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>Floating IP</translation>
    </message>
    <message>
        <source>Cannot write &quot;%1&quot;: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Platz.</translation>
    </message>
    <message>
        <source>%1 in the project %2</source>
        <translation>%1 im Projekt %2</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>The file was changed outside Stackwright, and those changes are overwritten.</source>
        <translation>Die Datei wurde außerhalb von Stackwright geändert; diese Änderungen werden überschrieben.</translation>
    </message>
    <message>
        <source>Its mode was changed to %1 outside Stackwright.</source>
        <translation>Ihr Modus wurde außerhalb von Stackwright auf %1 geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, a link or a device, not a file.</source>
        <translation>„%1“ ist ein Ordner, ein Link oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>Move it away, or choose another &quot;path&quot;.</source>
        <translation>Verschieben Sie es, oder wählen Sie einen anderen „path“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed since the plan was made.</source>
        <translation>„%1“ hat sich seit dem Planen geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the stack %2.</source>
        <translation>„%1“ gehört zum Stack %2.</translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;, with ${stack.name} or ${stack.environment} in it.</source>
        <translation>Geben Sie jedem einen eigenen „path“, mit ${stack.name} oder ${stack.environment} darin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and this stack did not write it.</source>
        <translation>„%1“ existiert schon und stammt nicht von diesem Stack.</translation>
    </message>
    <message>
        <source>Move it away, choose another &quot;path&quot;, or set &quot;overwrite: true&quot;.</source>
        <translation>Verschieben Sie die Datei, wählen Sie einen anderen „path“, oder setzen Sie „overwrite: true“.</translation>
    </message>
    <message>
        <source>%1 and %2 both write &quot;%3&quot;.</source>
        <translation>%1 und %2 schreiben beide „%3“.</translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;.</source>
        <translation>Geben Sie jedem einen eigenen „path“.</translation>
    </message>
    <message>
        <source>The sandbox does not write &quot;%1&quot;, which may be a real cloud&apos;s.</source>
        <translation>Die Sandbox schreibt „%1“ nicht, da die Datei zu einer echten Cloud gehören könnte.</translation>
    </message>
    <message>
        <source>To see what it would write, give it another &quot;path&quot;.</source>
        <translation>Um zu sehen, was sie schreiben würde, geben Sie einen anderen „path“ an.</translation>
    </message>
    <message>
        <source>It overwrites a file that this stack did not write.</source>
        <translation>Es überschreibt eine Datei, die nicht von diesem Stack stammt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays, since it cannot be shown to be as %2 wrote it.</source>
        <translation>„%1“ bleibt, da nicht nachweisbar ist, dass die Datei so ist, wie %2 sie schrieb.</translation>
    </message>
    <message>
        <source>Cannot remove &quot;%1&quot;: %2</source>
        <translation>„%1“ lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions, or set &quot;keep: true&quot;.</source>
        <translation>Prüfen Sie die Rechte des Ordners, oder setzen Sie „keep: true“.</translation>
    </message>
    <message>
        <source>the name %1 is not known</source>
        <translation>der Name %1 ist unbekannt</translation>
    </message>
    <message>
        <source>no route to %1</source>
        <translation>keine Route zu %1</translation>
    </message>
    <message>
        <source>connection refused at %1</source>
        <translation>Verbindung zu %1 abgelehnt</translation>
    </message>
    <message>
        <source>key not accepted yet for %1</source>
        <translation>Schlüssel für %1 noch nicht akzeptiert</translation>
    </message>
    <message>
        <source>another machine still answers at %1</source>
        <translation>unter %1 antwortet noch eine andere Maschine</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>bastion unreachable (%1: %2)</source>
        <translation>Bastion nicht erreichbar (%1: %2)</translation>
    </message>
    <message>
        <source>%1 has no address to log in to.</source>
        <translation>%1 hat keine Adresse für die Anmeldung.</translation>
    </message>
    <message>
        <source>Give it a network with a subnet, then apply.</source>
        <translation>Geben Sie ihm ein Netzwerk mit Subnetz, und wenden Sie an.</translation>
    </message>
    <message>
        <source>waiting for SSH: %1</source>
        <translation>wartet auf SSH: %1</translation>
    </message>
    <message>
        <source>The key for %1 cannot be used: %2.</source>
        <translation>Der Schlüssel für %1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>Check &quot;key&quot; under &quot;ssh&quot;. A key with a passphrase needs a terminal to ask at, or the agent.</source>
        <translation>Prüfen Sie „key“ unter „ssh“. Ein Schlüssel mit Passphrase braucht ein Terminal zum Nachfragen oder den Agenten.</translation>
    </message>
    <message>
        <source>%1 at %2 does not let %3 in: %4.</source>
        <translation>%1 unter %2 lässt %3 nicht herein: %4.</translation>
    </message>
    <message>
        <source>The state&apos;s secrets are locked, and a generated key with them. Unlock the keychain, or set STACKWRIGHT_PASSPHRASE.</source>
        <translation>Die Secrets des States sind gesperrt, und mit ihnen ein erzeugter Schlüssel. Entsperren Sie den Schlüsselbund, oder setzen Sie STACKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; and &quot;key&quot; under &quot;ssh&quot;, and that the machine has the key&apos;s public half.</source>
        <translation>Prüfen Sie „user“ und „key“ unter „ssh“, und ob die Maschine den öffentlichen Teil des Schlüssels hat.</translation>
    </message>
    <message>
        <source>The bastion of %1 does not forward connections to it: %2.</source>
        <translation>Die Bastion von %1 leitet keine Verbindungen dorthin weiter: %2.</translation>
    </message>
    <message>
        <source>Set AllowTcpForwarding and PermitOpen in the bastion&apos;s sshd_config.</source>
        <translation>Setzen Sie AllowTcpForwarding und PermitOpen in der sshd_config der Bastion.</translation>
    </message>
    <message>
        <source>%1 at %2 does not speak an SSH that we do: %3.</source>
        <translation>%1 unter %2 spricht kein unterstütztes SSH: %3.</translation>
    </message>
    <message>
        <source>Check &quot;port&quot; under &quot;ssh&quot;, and the server&apos;s algorithms.</source>
        <translation>Prüfen Sie „port“ unter „ssh“ und die Algorithmen des Servers.</translation>
    </message>
    <message>
        <source>%1 could not be reached in %2: %3.</source>
        <translation>%1 war binnen %2 nicht erreichbar: %3.</translation>
    </message>
    <message>
        <source>Check that sshd runs on that port. To wait longer, set &quot;timeouts&quot;.</source>
        <translation>Prüfen Sie, ob sshd auf diesem Port läuft. Um länger zu warten, setzen Sie „timeouts“.</translation>
    </message>
    <message>
        <source>Check its address, that it runs, and that its security groups let this port in. To wait longer, set &quot;timeouts&quot;.</source>
        <translation>Prüfen Sie die Adresse, ob die Maschine läuft und ob ihre Sicherheitsgruppen diesen Port durchlassen. Um länger zu warten, setzen Sie „timeouts“.</translation>
    </message>
    <message>
        <source>waiting for the host key of %1 to be checked</source>
        <translation>wartet auf die Prüfung des Hostschlüssels von %1</translation>
    </message>
    <message>
        <source>Nothing vouches for the host key of %1, so it is trusted on first use: %2 %3.</source>
        <translation>Nichts bürgt für den Hostschlüssel von %1, daher wird ihm beim ersten Kontakt vertraut: %2 %3.</translation>
    </message>
    <message>
        <source>Compare it with the machine&apos;s own. To have it checked from the start, set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation>Vergleichen Sie ihn mit dem der Maschine. Damit er von Anfang an geprüft wird, setzen Sie „host_key“ unter „ssh“.</translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2, and has not printed its host keys.</source>
        <translation>Nach %1 läuft cloud-init auf %2 noch und hat die Hostschlüssel nicht ausgegeben.</translation>
    </message>
    <message>
        <source>Read the server&apos;s console log. If its user data needs longer, raise &quot;timeouts&quot;.</source>
        <translation>Lesen Sie das Konsolenprotokoll des Servers. Brauchen seine User-Data länger, erhöhen Sie „timeouts“.</translation>
    </message>
    <message>
        <source>cloud-init is running on %1; waiting for its host keys on the console</source>
        <translation>cloud-init läuft auf %1; wartet auf die Hostschlüssel in der Konsole</translation>
    </message>
    <message>
        <source>waiting for the host keys of %1 on its console</source>
        <translation>wartet auf die Hostschlüssel von %1 in der Konsole</translation>
    </message>
    <message>
        <source>the one in &quot;host_key&quot;</source>
        <translation>der aus „host_key“</translation>
    </message>
    <message>
        <source>the one in known_hosts</source>
        <translation>der aus known_hosts</translation>
    </message>
    <message>
        <source>the one on record</source>
        <translation>der gespeicherte</translation>
    </message>
    <message>
        <source>%1 at %2 shows the host key %3, which is not %4.</source>
        <translation>%1 unter %2 zeigt den Hostschlüssel %3, der nicht %4 ist.</translation>
    </message>
    <message>
        <source>Nothing was sent to it: another machine may be answering in its place.
If you know that the key has changed, set &quot;host_key&quot; under &quot;ssh&quot; to: %1</source>
        <translation>Es wurde nichts dorthin gesendet: Vielleicht antwortet eine andere Maschine.
Wenn Sie wissen, dass sich der Schlüssel geändert hat, setzen Sie „host_key“ unter „ssh“ auf: %1</translation>
    </message>
    <message>
        <source>Stopped at %1. %2</source>
        <translation>Angehalten bei %1. %2</translation>
    </message>
    <message>
        <source>Went on after %1. %2</source>
        <translation>Nach %1 fortgefahren. %2</translation>
    </message>
    <message>
        <source>The step has &quot;on_failure: continue&quot;.</source>
        <translation>Der Schritt hat „on_failure: continue“.</translation>
    </message>
    <message>
        <source>the interrupted try to end</source>
        <translation>das Ende des unterbrochenen Versuchs</translation>
    </message>
    <message>
        <source>%1: waiting for %2</source>
        <translation>%1: wartet auf %2</translation>
    </message>
    <message>
        <source>this machine, for %1</source>
        <translation>diesem Rechner (für %1)</translation>
    </message>
    <message>
        <source>The local command could not be started.</source>
        <translation>Der lokale Befehl ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>It needs a POSIX sh on the PATH.</source>
        <translation>Er braucht eine POSIX-sh im PATH.</translation>
    </message>
    <message>
        <source>It printed more than the 1 MiB that &quot;capture&quot; keeps.</source>
        <translation>Die Ausgabe war größer als das 1 MiB, das „capture“ aufbewahrt.</translation>
    </message>
    <message>
        <source>Write it to a file, and download that.</source>
        <translation>Schreiben Sie sie in eine Datei, und laden Sie diese herunter.</translation>
    </message>
    <message>
        <source>%1 is no server or host that this stack has built.</source>
        <translation>%1 ist kein Server oder Host, den dieser Stack gebaut hat.</translation>
    </message>
    <message>
        <source>%1 is reached through %2, which is not there.</source>
        <translation>%1 wird über %2 erreicht, was nicht existiert.</translation>
    </message>
    <message>
        <source>Apply the stack first.</source>
        <translation>Wenden Sie zuerst den Stack an.</translation>
    </message>
    <message>
        <source>The file on this machine failed: %1.</source>
        <translation>Fehler bei der Datei auf diesem Rechner: %1.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>Prüfen Sie ihre Rechte und den freien Platz.</translation>
    </message>
    <message>
        <source>On %1, it was still running after %2, and was stopped.</source>
        <translation>Auf %1 lief er nach %2 noch und wurde beendet.</translation>
    </message>
    <message>
        <source>If it needs longer, raise &quot;timeout&quot;.</source>
        <translation>Braucht er länger, erhöhen Sie „timeout“.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2): outcome unknown.</source>
        <translation>Die Verbindung zu %1 ging verloren (%2): Ergebnis unbekannt.</translation>
    </message>
    <message>
        <source>The command may have ended, or may still be running.</source>
        <translation>Der Befehl kann beendet sein oder noch laufen.</translation>
    </message>
    <message>
        <source>Its last lines:</source>
        <translation>Die letzten Zeilen:</translation>
    </message>
    <message>
        <source>line %1 of the script</source>
        <translation>Zeile %1 des Skripts</translation>
    </message>
    <message>
        <source>the script</source>
        <translation>das Skript</translation>
    </message>
    <message>
        <source>On %1, %2 failed with status %3.</source>
        <translation>Auf %1 schlug %2 mit Status %3 fehl.</translation>
    </message>
    <message>
        <source>On %1, %2 was ended by the signal %3 (status %4).</source>
        <translation>Auf %1 wurde %2 durch das Signal %3 beendet (Status %4).</translation>
    </message>
    <message>
        <source>Mend the cause and run it again; it goes on from here.</source>
        <translation>Beheben Sie die Ursache, und starten Sie erneut; es geht hier weiter.</translation>
    </message>
    <message>
        <source>logging in</source>
        <translation>meldet sich an</translation>
    </message>
    <message>
        <source>%1 lets %2 in, but runs no commands.</source>
        <translation>%1 lässt %2 herein, führt aber keine Befehle aus.</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; under &quot;ssh&quot;. The machine needs a POSIX sh and a temporary folder.</source>
        <translation>Prüfen Sie „user“ unter „ssh“. Die Maschine braucht eine POSIX-sh und einen temporären Ordner.</translation>
    </message>
    <message>
        <source>On %1, cloud-init ended with errors.</source>
        <translation>Auf %1 endete cloud-init mit Fehlern.</translation>
    </message>
    <message>
        <source>&quot;cloud-init status --long&quot; there says which.</source>
        <translation>„cloud-init status --long“ zeigt dort, mit welchen.</translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2.</source>
        <translation>Nach %1 läuft cloud-init auf %2 noch.</translation>
    </message>
    <message>
        <source>Read /var/log/cloud-init-output.log there. If it needs longer, raise &quot;timeouts&quot;.</source>
        <translation>Lesen Sie dort /var/log/cloud-init-output.log. Braucht es länger, erhöhen Sie „timeouts“.</translation>
    </message>
    <message>
        <source>waiting: package lock held</source>
        <translation>wartet: Paketverwaltung gesperrt</translation>
    </message>
    <message>
        <source>waiting: cloud-init running</source>
        <translation>wartet: cloud-init läuft</translation>
    </message>
    <message>
        <source>On %1, %2 cannot use sudo.</source>
        <translation>Auf %1 kann %2 sudo nicht nutzen.</translation>
    </message>
    <message>
        <source>Allow it in sudoers, give &quot;password&quot; under &quot;ssh&quot;, or log in as root.</source>
        <translation>Erlauben Sie es in sudoers, geben Sie „password“ unter „ssh“ an, oder melden Sie sich als root an.</translation>
    </message>
    <message>
        <source>connection lost; logging in again</source>
        <translation>Verbindung verloren; meldet sich erneut an</translation>
    </message>
    <message>
        <source>On %1, waited %2 in vain for %3.</source>
        <translation>%1: %2 lang vergeblich auf %3 gewartet.</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>the package lock</source>
        <translation>die Paketsperre</translation>
    </message>
    <message>
        <source>the reboot</source>
        <translation>den Neustart</translation>
    </message>
    <message>
        <source>%1 on this machine cannot be used: %2.</source>
        <translation>%1 auf diesem Rechner ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file, and its permissions.</source>
        <translation>Prüfen Sie den Pfad, der relativ zur Stack-Datei ist, und seine Rechte.</translation>
    </message>
    <message>
        <source>Check the path and the free space.</source>
        <translation>Prüfen Sie den Pfad und den freien Platz.</translation>
    </message>
    <message>
        <source>Check the path. If it belongs to root, set &quot;sudo: true&quot;.</source>
        <translation>Prüfen Sie den Pfad. Gehört er root, setzen Sie „sudo: true“.</translation>
    </message>
    <message>
        <source>On %1, %2 could not be written.</source>
        <translation>Auf %1 ließ sich %2 nicht schreiben.</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>es ist weder Datei noch Ordner</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>es ist nicht lesbar</translation>
    </message>
    <message>
        <source>On %1, %2 could not be read.</source>
        <translation>Auf %1 ließ sich %2 nicht lesen.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identity</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Networking</translation>
    </message>
    <message>
        <source>Block Storage</source>
        <translation>Block Storage</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Load Balancing</source>
        <translation>Load Balancing</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>Set region_name in clouds.yaml, or OS_REGION_NAME, to one of: %1.</source>
        <translation>Setzen Sie region_name in clouds.yaml oder OS_REGION_NAME auf einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service</source>
        <translation>Cloud „%1“ hat keinen Dienst %2</translation>
    </message>
    <message>
        <source>If it has one that its catalog leaves out, set %1_endpoint_override.</source>
        <translation>Hat sie einen, der im Katalog fehlt, setzen Sie %1_endpoint_override.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service in region &quot;%3&quot;</source>
        <translation>Cloud „%1“ hat in der Region „%3“ keinen Dienst %2</translation>
    </message>
    <message>
        <source>These regions have one: %1. Choose with &quot;region&quot; on a resource, region_name in clouds.yaml, or OS_REGION_NAME.</source>
        <translation>Diese Regionen haben ihn: %1. Wählen Sie mit „region“ an einer Ressource, region_name in clouds.yaml oder OS_REGION_NAME.</translation>
    </message>
    <message>
        <source>The %1 service of cloud &quot;%2&quot; has no &quot;%3&quot; interface</source>
        <translation>Der Dienst %1 der Cloud „%2“ hat keine Schnittstelle „%3“</translation>
    </message>
    <message>
        <source>Set interface in clouds.yaml, or OS_INTERFACE, to one of: %1.</source>
        <translation>Setzen Sie interface in clouds.yaml oder OS_INTERFACE auf einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no region &quot;%2&quot;</source>
        <translation>Cloud „%1“ hat keine Region „%2“</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has several regions</source>
        <translation>Cloud „%1“ hat mehrere Regionen</translation>
    </message>
    <message>
        <source>The endpoint of the %1 service is not an HTTP address</source>
        <translation>Der Endpunkt des Dienstes %1 ist keine HTTP-Adresse</translation>
    </message>
    <message>
        <source>Set the service&apos;s endpoint override to an address that starts with https://.</source>
        <translation>Setzen Sie den Endpoint-Override des Dienstes auf eine Adresse, die mit https:// beginnt.</translation>
    </message>
    <message>
        <source>%1 did not give a whole list of %2</source>
        <translation>%1 hat keine vollständige Liste von %2 geliefert</translation>
    </message>
    <message>
        <source>Try again when the project is less busy. If it persists, check the service&apos;s endpoint.</source>
        <translation>Versuchen Sie es erneut, wenn im Projekt weniger los ist. Bleibt es dabei, prüfen Sie den Endpunkt des Dienstes.</translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the saved clouds</source>
        <translation>Die gespeicherten Clouds stammen von einem neueren Stackwright</translation>
    </message>
    <message>
        <source>Upgrade Stackwright. The file was left as it is.</source>
        <translation>Aktualisieren Sie Stackwright. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>Cannot read the saved clouds: %1</source>
        <translation>Die gespeicherten Clouds sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>&quot;format&quot; or &quot;clouds&quot; is missing</source>
        <translation>„format“ oder „clouds“ fehlt</translation>
    </message>
    <message>
        <source>Mend the file, or move it away and add the clouds again.</source>
        <translation>Reparieren Sie die Datei, oder verschieben Sie sie, und fügen Sie die Clouds erneut hinzu.</translation>
    </message>
    <message>
        <source>The file is not a map of settings</source>
        <translation>Die Datei ist keine Map von Einstellungen</translation>
    </message>
    <message>
        <source>Start it with &quot;clouds:&quot;, and put each cloud&apos;s name below that.</source>
        <translation>Beginnen Sie sie mit „clouds:“, und schreiben Sie den Namen jeder Cloud darunter.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which %2 names</source>
        <translation>Die in %2 genannte Datei „%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>The usual folders were searched instead. Correct or unset the variable.</source>
        <translation>Stattdessen wurden die üblichen Ordner durchsucht. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>Both this file and the OS_* variables define cloud &quot;%1&quot;</source>
        <translation>Sowohl diese Datei als auch die OS_*-Variablen definieren die Cloud „%1“</translation>
    </message>
    <message>
        <source>Rename the cloud, or set OS_CLOUD_NAME to another name.</source>
        <translation>Benennen Sie die Cloud um, oder setzen Sie OS_CLOUD_NAME auf einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud</source>
        <translation>„sandbox“ ist der Name der simulierten Cloud</translation>
    </message>
    <message>
        <source>Choose it with --cloud sandbox. A real cloud needs another name.</source>
        <translation>Wählen Sie sie mit --cloud sandbox. Eine echte Cloud braucht einen anderen Namen.</translation>
    </message>
    <message>
        <source>Add one in the studio, put a clouds.yaml in ~/.config/openstack, or source an openrc file. To try a stack without a cloud, use --cloud sandbox.</source>
        <translation>Fügen Sie im Studio eine hinzu, legen Sie eine clouds.yaml in ~/.config/openstack, oder laden Sie eine openrc-Datei mit source. Um einen Stack ohne Cloud auszuprobieren, nutzen Sie --cloud sandbox.</translation>
    </message>
    <message>
        <source>There is no cloud &quot;%1&quot;</source>
        <translation>Es gibt keine Cloud „%1“</translation>
    </message>
    <message>
        <source>No cloud is configured</source>
        <translation>Es ist keine Cloud konfiguriert</translation>
    </message>
    <message>
        <source>Several clouds are configured, and none is chosen</source>
        <translation>Mehrere Clouds sind konfiguriert, und keine ist gewählt</translation>
    </message>
    <message>
        <source>Use --cloud or OS_CLOUD with one of: %1.</source>
        <translation>Verwenden Sie --cloud oder OS_CLOUD mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;</source>
        <translation>Es gibt kein Profil „%1“</translation>
    </message>
    <message>
        <source>Vendors&apos; profiles are not built in. Add it to clouds-public.yaml, or give the cloud its own auth_url.</source>
        <translation>Anbieterprofile sind nicht eingebaut. Tragen Sie es in clouds-public.yaml ein, oder geben Sie der Cloud eine eigene auth_url.</translation>
    </message>
    <message>
        <source>OS_REGION_NAME is &quot;%1&quot;, which cloud &quot;%2&quot; does not list</source>
        <translation>OS_REGION_NAME ist „%1“, was die Cloud „%2“ nicht aufführt</translation>
    </message>
    <message>
        <source>Unset it, add it to the cloud&apos;s &quot;regions&quot;, or use one of: %1.</source>
        <translation>Entfernen Sie die Variable, ergänzen Sie die Region unter „regions“ der Cloud, oder verwenden Sie eine dieser: %1.</translation>
    </message>
    <message>
        <source>Two clouds are called &quot;%1&quot;. The one saved in the studio is used, at %2</source>
        <translation>Zwei Clouds heißen „%1“. Verwendet wird die im Studio gespeicherte, unter %2</translation>
    </message>
    <message>
        <source>To use the one from %1, rename or remove the saved one.</source>
        <translation>Um die aus %1 zu verwenden, benennen Sie die gespeicherte um oder entfernen sie.</translation>
    </message>
    <message>
        <source>the OS_* variables</source>
        <translation>den OS_*-Variablen</translation>
    </message>
    <message>
        <source>Set it, or choose a cloud from clouds.yaml with OS_CLOUD.</source>
        <translation>Setzen Sie die Variable, oder wählen Sie mit OS_CLOUD eine Cloud aus clouds.yaml.</translation>
    </message>
    <message>
        <source>Add it under the cloud&apos;s &quot;auth&quot;, in clouds.yaml or secure.yaml. OS_* variables do not apply to a named cloud.</source>
        <translation>Ergänzen Sie es unter „auth“ der Cloud, in clouds.yaml oder secure.yaml. OS_*-Variablen gelten nicht für eine benannte Cloud.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2</source>
        <translation>Der Cloud „%1“ fehlt %2</translation>
    </message>
    <message>
        <source>The %1 of cloud &quot;%2&quot; is not valid</source>
        <translation>%1 der Cloud „%2“ ist ungültig</translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3.</source>
        <translation>Schreiben Sie es wie https://cloud.example.com:5000/v3.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by &quot;%2&quot;, which is not supported</source>
        <translation>Cloud „%1“ meldet sich über „%2“ an, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>Use password, v3multifactor, v3totp, v3applicationcredential or token. With single sign-on, create an application credential in the dashboard.</source>
        <translation>Verwenden Sie password, v3multifactor, v3totp, v3applicationcredential oder token. Bei Single Sign-on erstellen Sie im Dashboard ein Application Credential.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>The certificates of cloud &quot;%1&quot; are not checked</source>
        <translation>Die Zertifikate der Cloud „%1“ werden nicht geprüft</translation>
    </message>
    <message>
        <source>Anyone on the way can read your credentials. Set cacert instead.</source>
        <translation>Jeder auf dem Übertragungsweg kann Ihre Zugangsdaten lesen. Setzen Sie stattdessen cacert.</translation>
    </message>
    <message>
        <source>Give a number of seconds above 0, up to a day.</source>
        <translation>Geben Sie mehr als 0 Sekunden an, bis zu einem Tag.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name or ID of an object</source>
        <translation>„%1“ kann weder Name noch ID eines Objekts sein</translation>
    </message>
    <message>
        <source>Use another name.</source>
        <translation>Verwenden Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 needs microversion %2.%3 or later, and Stackwright knows %2.%4</source>
        <translation>%1 braucht mindestens Microversion %2.%3, und Stackwright kennt %2.%4</translation>
    </message>
    <message>
        <source>Upgrade Stackwright.</source>
        <translation>Aktualisieren Sie Stackwright.</translation>
    </message>
    <message>
        <source>%1 does not offer version %2 of its API</source>
        <translation>%1 bietet Version %2 seiner API nicht an</translation>
    </message>
    <message>
        <source>Check the endpoint. If the cloud hides its versions, set %1_default_microversion to the highest that it has.</source>
        <translation>Prüfen Sie den Endpunkt. Verbirgt die Cloud ihre Versionen, setzen Sie %1_default_microversion auf ihre höchste.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for factors other than a password and a passcode</source>
        <translation>Cloud „%1“ verlangt andere Faktoren als Passwort und Einmalcode</translation>
    </message>
    <message>
        <source>Ask its operator to allow &quot;application_credential&quot; in your account&apos;s rules.</source>
        <translation>Bitten Sie den Betreiber, „application_credential“ in den Regeln Ihres Kontos zu erlauben.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the token</source>
        <translation>Cloud „%1“ hat das Token abgelehnt</translation>
    </message>
    <message>
        <source>It has expired or was revoked. Issue a new one, or use an application credential.</source>
        <translation>Es ist abgelaufen oder widerrufen. Stellen Sie ein neues aus, oder verwenden Sie ein Application Credential.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the application credential</source>
        <translation>Cloud „%1“ hat das Application Credential abgelehnt</translation>
    </message>
    <message>
        <source>Check its ID or name and its secret, and that it has not expired.</source>
        <translation>Prüfen Sie ID oder Name und Secret, und ob es abgelaufen ist.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password of user &quot;%2&quot;</source>
        <translation>Cloud „%1“ hat das Passwort des Benutzers „%2“ abgelehnt</translation>
    </message>
    <message>
        <source>Check the user name, its domain and the password, and that the account is not locked.</source>
        <translation>Prüfen Sie Benutzername, Domain und Passwort, und ob das Konto gesperrt ist.</translation>
    </message>
    <message>
        <source>%1 does not answer as Keystone v3 does (HTTP %2)</source>
        <translation>%1 antwortet nicht wie Keystone v3 (HTTP %2)</translation>
    </message>
    <message>
        <source>Set auth_url to the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation>Setzen Sie auth_url auf den Identity-Endpunkt, nicht auf das Dashboard. Er endet oft auf :5000/v3 oder /identity/v3.</translation>
    </message>
    <message>
        <source>Cannot reach cloud &quot;%1&quot; at %2: %3</source>
        <translation>Cloud „%1“ ist unter %2 nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>Check auth_url, your network, any VPN or proxy, and whether the cloud needs a client certificate.</source>
        <translation>Prüfen Sie auth_url, Ihr Netzwerk, VPN oder Proxy, und ob die Cloud ein Client-Zertifikat braucht.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; knows you, but has no project &quot;%2&quot; that you may use</source>
        <translation>Cloud „%1“ kennt Sie, hat aber kein Projekt „%2“, das Sie nutzen dürfen</translation>
    </message>
    <message>
        <source>Check project_name and project_domain_name, and that you have a role there.</source>
        <translation>Prüfen Sie project_name und project_domain_name, und ob Sie dort eine Rolle haben.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for a passcode of user &quot;%2&quot;</source>
        <translation>Cloud „%1“ verlangt einen Einmalcode des Benutzers „%2“</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. In a script, set OS_PASSCODE to the authenticator&apos;s current code, or use an application credential.</source>
        <translation>Das Studio und ein Terminal fragen danach. In einem Skript setzen Sie OS_PASSCODE auf den aktuellen Code des Authenticators oder verwenden ein Application Credential.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password or the passcode of user &quot;%2&quot;</source>
        <translation>Cloud „%1“ hat Passwort oder Einmalcode des Benutzers „%2“ abgelehnt</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the passcode of user &quot;%2&quot;</source>
        <translation>Cloud „%1“ hat den Einmalcode des Benutzers „%2“ abgelehnt</translation>
    </message>
    <message>
        <source>A passcode is short-lived. Wait for the next, and check the authenticator&apos;s clock.</source>
        <translation>Ein Einmalcode gilt nur kurz. Warten Sie auf den nächsten, und prüfen Sie die Uhr des Authenticators.</translation>
    </message>
    <message>
        <source>The login to cloud &quot;%1&quot; has no project</source>
        <translation>Die Anmeldung bei der Cloud „%1“ hat kein Projekt</translation>
    </message>
    <message>
        <source>Choose one in the studio&apos;s Clouds dialog.</source>
        <translation>Wählen Sie eines im Dialog Clouds des Studios.</translation>
    </message>
    <message>
        <source>Set project_name or project_id in clouds.yaml, or OS_PROJECT_NAME.</source>
        <translation>Setzen Sie project_name oder project_id in clouds.yaml, oder OS_PROJECT_NAME.</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be used</source>
        <translation>Der Proxy für %1 ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://HOST:PORT or socks5://HOST:PORT, or list the cloud in no_proxy.</source>
        <translation>Setzen Sie %1_proxy auf http://HOST:PORT oder socks5://HOST:PORT, oder tragen Sie die Cloud in no_proxy ein.</translation>
    </message>
    <message>
        <source>Free some of the project&apos;s resources, or ask for a higher quota.</source>
        <translation>Geben Sie Ressourcen des Projekts frei, oder beantragen Sie ein höheres Kontingent.</translation>
    </message>
    <message>
        <source>Try again later. If it persists, show this to the cloud&apos;s operator.</source>
        <translation>Versuchen Sie es später erneut. Bleibt es dabei, zeigen Sie dies dem Betreiber der Cloud.</translation>
    </message>
    <message>
        <source>The service refuses even a new token. Tell the cloud&apos;s operator.</source>
        <translation>Der Dienst lehnt selbst ein neues Token ab. Informieren Sie den Betreiber der Cloud.</translation>
    </message>
    <message>
        <source>Check that your roles in the project allow this.</source>
        <translation>Prüfen Sie, ob Ihre Rollen im Projekt das erlauben.</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and that the cloud has this feature.</source>
        <translation>Prüfen Sie den Endpunkt des Dienstes, und ob die Cloud diese Funktion hat.</translation>
    </message>
    <message>
        <source>Check the name or ID, then plan again to see what the cloud holds.</source>
        <translation>Prüfen Sie Name oder ID, und planen Sie erneut, um den Bestand der Cloud zu sehen.</translation>
    </message>
    <message>
        <source>Resolve the conflict, or wait for other work on the object, then try again.</source>
        <translation>Lösen Sie den Konflikt, oder warten Sie andere Arbeiten am Objekt ab, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Try again later, or with a lower parallelism.</source>
        <translation>Versuchen Sie es später erneut, oder mit geringerer Parallelität.</translation>
    </message>
    <message>
        <source>Correct what the message names, then try again.</source>
        <translation>Korrigieren Sie, was die Meldung nennt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2</source>
        <translation>%1 antwortete mit HTTP %2</translation>
    </message>
    <message>
        <source>%1 redirects the request to %2</source>
        <translation>%1 leitet die Anfrage nach %2 um</translation>
    </message>
    <message>
        <source>The redirect was not followed. If you trust that address, set it as auth_url or as the service&apos;s endpoint override.</source>
        <translation>Der Umleitung wurde nicht gefolgt. Vertrauen Sie dieser Adresse, setzen Sie sie als auth_url oder als Endpoint-Override des Dienstes.</translation>
    </message>
    <message>
        <source>Check the address, your network, and any VPN or proxy.</source>
        <translation>Prüfen Sie die Adresse, Ihr Netzwerk und VPN oder Proxy.</translation>
    </message>
    <message>
        <source>Try again. If it persists, check the network and any load balancer on the way.</source>
        <translation>Versuchen Sie es erneut. Bleibt es dabei, prüfen Sie das Netzwerk und etwaige Load Balancer auf dem Weg.</translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2: %3</source>
        <translation>%1 ist unter %2 nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2 through the proxy: %3</source>
        <translation>%1 ist unter %2 über den Proxy nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>Check http_proxy and https_proxy, or list the cloud in no_proxy.</source>
        <translation>Prüfen Sie http_proxy und https_proxy, oder tragen Sie die Cloud in no_proxy ein.</translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted: %3</source>
        <translation>Das Zertifikat von %1 unter %2 ist nicht vertrauenswürdig: %3</translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, set cacert in clouds.yaml, or OS_CACERT.</source>
        <translation>Prüfen Sie den Hostnamen. Für eine private CA setzen Sie cacert in clouds.yaml oder OS_CACERT.</translation>
    </message>
    <message>
        <source>Cannot agree on TLS with %1 at %2: %3</source>
        <translation>TLS ließ sich mit %1 unter %2 nicht aushandeln: %3</translation>
    </message>
    <message>
        <source>Check that the port serves HTTPS, and set cert and key if the cloud asks for a client certificate.</source>
        <translation>Prüfen Sie, ob der Port HTTPS spricht, und setzen Sie cert und key, wenn die Cloud ein Client-Zertifikat verlangt.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s</source>
        <translation>%1 hat nicht binnen %2 s geantwortet</translation>
    </message>
    <message>
        <source>Try again. For a slow cloud, raise api_timeout in clouds.yaml.</source>
        <translation>Versuchen Sie es erneut. Bei einer langsamen Cloud erhöhen Sie api_timeout in clouds.yaml.</translation>
    </message>
    <message>
        <source>%1 sent a reply that is too large to read</source>
        <translation>Die Antwort von %1 ist zu groß zum Lesen</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint.</source>
        <translation>Prüfen Sie den Endpunkt des Dienstes.</translation>
    </message>
    <message>
        <source>The connection to %1 at %2 failed: %3</source>
        <translation>Die Verbindung zu %1 unter %2 schlug fehl: %3</translation>
    </message>
    <message>
        <source>%1 sent a reply that is not whole JSON</source>
        <translation>Die Antwort von %1 ist kein vollständiges JSON</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and any proxy on the way.</source>
        <translation>Prüfen Sie den Endpunkt des Dienstes und etwaige Proxys auf dem Weg.</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>Anfrage %1</translation>
    </message>
    <message>
        <source>Stopped on request</source>
        <translation>Auf Wunsch angehalten</translation>
    </message>
    <message>
        <source>Run it again to go on.</source>
        <translation>Starten Sie erneut, um weiterzumachen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold what &quot;%2&quot; needs</source>
        <translation>„%1“ enthält nicht, was „%2“ braucht</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which &quot;%2&quot; names</source>
        <translation>Die in „%2“ genannte Datei „%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>This installation of Qt cannot use TLS</source>
        <translation>Diese Qt-Installation kann kein TLS</translation>
    </message>
    <message>
        <source>Install OpenSSL and Qt&apos;s TLS plugin.</source>
        <translation>Installieren Sie OpenSSL und das TLS-Plugin von Qt.</translation>
    </message>
    <message>
        <source>Name a file of certificates in PEM format.</source>
        <translation>Nennen Sie eine Datei mit Zertifikaten im PEM-Format.</translation>
    </message>
    <message>
        <source>Name an RSA or ECDSA key in PEM format, with no passphrase.</source>
        <translation>Nennen Sie einen RSA- oder ECDSA-Schlüssel im PEM-Format, ohne Passphrase.</translation>
    </message>
    <message>
        <source>Check that the file is still there, and its owner and permissions.</source>
        <translation>Prüfen Sie, ob die Datei noch existiert, sowie Eigentümer und Rechte.</translation>
    </message>
    <message>
        <source>A later release wrote this export.</source>
        <translation>Dieser Export stammt von einer späteren Version.</translation>
    </message>
    <message>
        <source>Import it with that release.</source>
        <translation>Importieren Sie ihn mit jener Version.</translation>
    </message>
    <message>
        <source>it has %1 twice</source>
        <translation>er enthält %1 doppelt</translation>
    </message>
    <message>
        <source>This is not an exported state: %1.</source>
        <translation>Das ist kein exportierter State: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Make one with: stackwright state export FILE --out PATH</source>
        <translation>Nichts wurde geändert. Erstellen Sie einen mit: stackwright state export FILE --out PATH</translation>
    </message>
    <message>
        <source>an entry has no address</source>
        <translation>ein Eintrag hat keine Adresse</translation>
    </message>
    <message>
        <source>%1 is of no kind that this release has</source>
        <translation>%1 hat keine Art, die diese Version kennt</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 hat kein „%2“</translation>
    </message>
    <message>
        <source>%1 has no proper &quot;%2&quot;</source>
        <translation>%1 hat kein gültiges „%2“</translation>
    </message>
    <message>
        <source>it has no proper &quot;%1&quot;</source>
        <translation>er hat kein gültiges „%1“</translation>
    </message>
    <message numerus="yes">
        <source>The file still differs from the cloud in %n resource(s).</source>
        <translation>
            <numerusform>Die Datei weicht noch in %n Ressource von der Cloud ab.</numerusform>
            <numerusform>Die Datei weicht noch in %n Ressourcen von der Cloud ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a plan before you apply.</source>
        <translation>Prüfen Sie vor dem Anwenden einen Plan.</translation>
    </message>
    <message numerus="yes">
        <source>The state has %n resource(s) that this export lacks, such as %1.</source>
        <translation>
            <numerusform>Der State hat %n Ressource, die diesem Export fehlt: %1.</numerusform>
            <numerusform>Der State hat %n Ressourcen, die diesem Export fehlen, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed. Use a newer export, forget those first, or import into another folder with --state-dir.</source>
        <translation>Nichts wurde geändert. Verwenden Sie einen neueren Export, vergessen Sie jene zuerst, oder importieren Sie mit --state-dir in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This export is older than the state, and brings back %1.</source>
        <translation>Dieser Export ist älter als der State und bringt %1 zurück.</translation>
    </message>
    <message>
        <source>If any of those was kept or forgotten on purpose, forget it again, or a plan may delete it.</source>
        <translation>Wurde etwas davon absichtlich behalten oder vergessen, vergessen Sie es erneut, sonst kann ein Plan es löschen.</translation>
    </message>
    <message>
        <source>This folder has the same state for another project or name: &quot;%1&quot; in %2.</source>
        <translation>Dieser Ordner hat denselben State für ein anderes Projekt oder einen anderen Namen: „%1“ in %2.</translation>
    </message>
    <message>
        <source>Nothing was changed. Use another folder, with --state-dir.</source>
        <translation>Nichts wurde geändert. Verwenden Sie mit --state-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This stack has nothing in a cloud, so there are no marks to recover it from.</source>
        <translation>Dieser Stack hat nichts in einer Cloud, daher gibt es keine Markierungen zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Restore its state from a backup, or apply again.</source>
        <translation>Stellen Sie seinen State aus einer Sicherung wieder her, oder wenden Sie erneut an.</translation>
    </message>
    <message>
        <source>There is no state of &quot;%1&quot; on %2.</source>
        <translation>Es gibt keinen State von „%1“ auf %2.</translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud, --env and --state-dir.</source>
        <translation>Wenden Sie den Stack zuerst an, oder prüfen Sie --cloud, --env und --state-dir.</translation>
    </message>
    <message>
        <source>Only this user&apos;s keychain can open the secrets in this export.</source>
        <translation>Nur der Schlüsselbund dieses Benutzers kann die Secrets in diesem Export öffnen.</translation>
    </message>
    <message>
        <source>To import it elsewhere, export and import with STACKWRIGHT_PASSPHRASE set.</source>
        <translation>Um ihn anderswo zu importieren, setzen Sie bei Export und Import STACKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
        <source>This is the state of another stack or project: %1.</source>
        <translation>Das ist der State eines anderen Stacks oder Projekts: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the file, --cloud and --env.</source>
        <translation>Nichts wurde geändert. Prüfen Sie die Datei, --cloud und --env.</translation>
    </message>
    <message>
        <source>The sandbox holds sensitive values, and the state&apos;s key does not open it.</source>
        <translation>Die Sandbox enthält vertrauliche Werte, und der Schlüssel des States öffnet sie nicht.</translation>
    </message>
    <message>
        <source>It holds only simulated objects. Without the key, delete it to start with an empty sandbox.</source>
        <translation>Sie enthält nur simulierte Objekte. Fehlt der Schlüssel, löschen Sie sie, um mit einer leeren Sandbox zu beginnen.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s file cannot be used: %1</source>
        <translation>Die Datei der Sandbox ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>Check that you may write to it and that its disk has room.</source>
        <translation>Prüfen Sie, ob Sie hineinschreiben dürfen und ob der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s file is damaged, or was written by a newer version</source>
        <translation>Die Datei der Sandbox ist beschädigt oder stammt von einer neueren Version</translation>
    </message>
    <message>
        <source>It holds only simulated objects. Delete it to start with an empty sandbox.</source>
        <translation>Sie enthält nur simulierte Objekte. Löschen Sie sie, um mit einer leeren Sandbox zu beginnen.</translation>
    </message>
    <message>
        <source>The sandbox has no host %1</source>
        <translation>Die Sandbox hat keinen Host %1</translation>
    </message>
    <message>
        <source>A fault rule has no field &quot;%1&quot;</source>
        <translation>Eine Fehlerregel hat kein Feld „%1“</translation>
    </message>
    <message>
        <source>There is no fault &quot;%1&quot;</source>
        <translation>Es gibt keinen Fehler „%1“</translation>
    </message>
    <message>
        <source>A fault rule&apos;s path is not valid: %1</source>
        <translation>Der Pfad einer Fehlerregel ist ungültig: %1</translation>
    </message>
    <message>
        <source>Write it as a regular expression.</source>
        <translation>Schreiben Sie ihn als regulären Ausdruck.</translation>
    </message>
    <message>
        <source>Connection closed</source>
        <translation>Verbindung geschlossen</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>Vorgang abgebrochen</translation>
    </message>
    <message>
        <source>A passphrase protects this state&apos;s secrets</source>
        <translation>Eine Passphrase schützt die Secrets dieses States</translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to that passphrase.</source>
        <translation>Setzen Sie STACKWRIGHT_PASSPHRASE auf diese Passphrase.</translation>
    </message>
    <message>
        <source>There is not enough memory to check the passphrase</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Passphrase zu prüfen</translation>
    </message>
    <message>
        <source>Free some memory and try again.</source>
        <translation>Geben Sie Arbeitsspeicher frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The passphrase does not open this state&apos;s secrets</source>
        <translation>Die Passphrase öffnet die Secrets dieses States nicht</translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to the passphrase that this state was made with.</source>
        <translation>Setzen Sie STACKWRIGHT_PASSPHRASE auf die Passphrase, mit der dieser State erstellt wurde.</translation>
    </message>
    <message>
        <source>The system keychain does not hold the key to this state&apos;s secrets</source>
        <translation>Der Systemschlüsselbund enthält den Schlüssel zu den Secrets dieses States nicht</translation>
    </message>
    <message>
        <source>Run this as the user, and on the machine, that made the state, or copy the Stackwright entry &quot;%1&quot; from that keychain.</source>
        <translation>Führen Sie dies als der Benutzer und auf dem Rechner aus, von dem der State stammt, oder kopieren Sie den Stackwright-Eintrag „%1“ aus jenem Schlüsselbund.</translation>
    </message>
    <message>
        <source>This stack has secrets to protect. Set STACKWRIGHT_PASSPHRASE to a passphrase of your choice and keep it safe, or start and unlock a keychain.</source>
        <translation>Dieser Stack hat Secrets zu schützen. Setzen Sie STACKWRIGHT_PASSPHRASE auf eine Passphrase Ihrer Wahl und bewahren Sie sie sicher auf, oder starten und entsperren Sie einen Schlüsselbund.</translation>
    </message>
    <message>
        <source>The key to this state&apos;s secrets is in the keychain, so STACKWRIGHT_PASSPHRASE cannot open it. Run this in the desktop session that made the state, with its keychain unlocked.</source>
        <translation>Der Schlüssel zu den Secrets dieses States liegt im Schlüsselbund, daher kann STACKWRIGHT_PASSPHRASE ihn nicht öffnen. Führen Sie dies in der Desktop-Sitzung aus, aus der der State stammt, mit entsperrtem Schlüsselbund.</translation>
    </message>
    <message>
        <source>An encrypted value is damaged, or belongs to another state folder</source>
        <translation>Ein verschlüsselter Wert ist beschädigt oder gehört zu einem anderen State-Ordner</translation>
    </message>
    <message>
        <source>If it is in a saved plan, plan again. Otherwise restore the state folder from a backup.</source>
        <translation>Steht er in einem gespeicherten Plan, planen Sie erneut. Sonst stellen Sie den State-Ordner aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>er hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>The stored key to this state&apos;s secrets is damaged</source>
        <translation>Der gespeicherte Schlüssel zu den Secrets dieses States ist beschädigt</translation>
    </message>
    <message>
        <source>Restore the state folder from a backup.</source>
        <translation>Stellen Sie den State-Ordner aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the key to this state&apos;s secrets</source>
        <translation>Der Schlüssel zu den Secrets dieses States stammt von einem neueren Stackwright</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>keine Antwort binnen %1</translation>
    </message>
    <message>
        <source>the bastion does not allow forwarding to it</source>
        <translation>die Bastion erlaubt keine Weiterleitung dorthin</translation>
    </message>
    <message>
        <source>the bastion could not reach it</source>
        <translation>die Bastion konnte das Ziel nicht erreichen</translation>
    </message>
    <message>
        <source>the bastion could not connect to it</source>
        <translation>die Bastion konnte sich nicht mit dem Ziel verbinden</translation>
    </message>
    <message>
        <source>the command is longer than %1 bytes</source>
        <translation>der Befehl ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>it allows no more commands on this connection (see MaxSessions in its sshd_config)</source>
        <translation>auf dieser Verbindung sind keine weiteren Befehle erlaubt (siehe MaxSessions in der sshd_config)</translation>
    </message>
    <message>
        <source>it refused a terminal</source>
        <translation>ein Terminal wurde verweigert</translation>
    </message>
    <message>
        <source>it refused to start the command</source>
        <translation>der Start des Befehls wurde verweigert</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 hat keinen Wert</translation>
    </message>
    <message>
        <source>%1 has a quote that is not closed</source>
        <translation>%1 hat ein nicht geschlossenes Anführungszeichen</translation>
    </message>
    <message>
        <source>Include goes round in a loop</source>
        <translation>Include läuft im Kreis</translation>
    </message>
    <message>
        <source>This Match block is skipped, though it may set %1 for %2</source>
        <translation>Dieser Match-Block wird übersprungen, obwohl er %1 für %2 setzen könnte</translation>
    </message>
    <message>
        <source>Only `Match all`, `host` and `originalhost` are followed. If the setting is needed, put it in a Host block or under `ssh` in the stack file.</source>
        <translation>Nur `Match all`, `host` und `originalhost` werden befolgt. Wird die Einstellung gebraucht, schreiben Sie sie in einen Host-Block oder in der Stack-Datei unter `ssh`.</translation>
    </message>
    <message>
        <source>%1 takes one value; one with spaces needs quotes</source>
        <translation>%1 nimmt einen einzigen Wert; einer mit Leerzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>Correct this line; `man ssh_config` describes it.</source>
        <translation>Korrigieren Sie diese Zeile; `man ssh_config` beschreibt sie.</translation>
    </message>
    <message>
        <source>%1 needs its passphrase</source>
        <translation>%1 braucht seine Passphrase</translation>
    </message>
    <message>
        <source>the agent&apos;s key %1</source>
        <translation>Agent-Schlüssel %1</translation>
    </message>
    <message>
        <source>the certificate of %1</source>
        <translation>Zertifikat von %1</translation>
    </message>
    <message>
        <source>the generated key</source>
        <translation>erzeugter Schlüssel</translation>
    </message>
    <message>
        <source>%1 is not an SSH private key that can be used</source>
        <translation>%1 ist kein verwendbarer privater SSH-Schlüssel</translation>
    </message>
    <message>
        <source>It is in PuTTY&apos;s format. Convert it with `puttygen FILE -O private-openssh -o NEW_FILE`.</source>
        <translation>Er hat das Format von PuTTY. Konvertieren Sie ihn mit `puttygen FILE -O private-openssh -o NEW_FILE`.</translation>
    </message>
    <message>
        <source>Name an Ed25519, ECDSA or RSA key in OpenSSH&apos;s or PEM format, such as ~/.ssh/id_ed25519.</source>
        <translation>Nennen Sie einen Ed25519-, ECDSA- oder RSA-Schlüssel im OpenSSH- oder PEM-Format, etwa ~/.ssh/id_ed25519.</translation>
    </message>
    <message>
        <source>%1 is a key of type %2, which only an agent can use</source>
        <translation>%1 ist ein Schlüssel vom Typ %2, den nur ein Agent nutzen kann</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or name an Ed25519, ECDSA or RSA key.</source>
        <translation>Fügen Sie ihn mit `ssh-add` Ihrem Agenten hinzu, oder nennen Sie einen Ed25519-, ECDSA- oder RSA-Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is encrypted with %2, which cannot be read</source>
        <translation>%1 ist mit %2 verschlüsselt, was sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or change its cipher with `ssh-keygen -p -Z aes256-ctr -f FILE`.</source>
        <translation>Fügen Sie ihn mit `ssh-add` Ihrem Agenten hinzu, oder ändern Sie seine Chiffre mit `ssh-keygen -p -Z aes256-ctr -f FILE`.</translation>
    </message>
    <message>
        <source>The key file %1 cannot be read</source>
        <translation>Die Schlüsseldatei %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>The key file %1 does not exist</source>
        <translation>Die Schlüsseldatei %1 existiert nicht</translation>
    </message>
    <message>
        <source>Check that it is a file, and its permissions.</source>
        <translation>Prüfen Sie, ob es eine Datei ist, und ihre Rechte.</translation>
    </message>
    <message>
        <source>Correct the path, or make a key with `ssh-keygen -t ed25519`.</source>
        <translation>Korrigieren Sie den Pfad, oder erzeugen Sie mit `ssh-keygen -t ed25519` einen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is a public key, and no agent holds its private key</source>
        <translation>%1 ist ein öffentlicher Schlüssel, und kein Agent hat den privaten</translation>
    </message>
    <message>
        <source>Name the private key, usually the same path without .pub, or add that to your agent.</source>
        <translation>Nennen Sie den privaten Schlüssel, meist derselbe Pfad ohne .pub, oder fügen Sie ihn Ihrem Agenten hinzu.</translation>
    </message>
    <message>
        <source>That passphrase does not open %1</source>
        <translation>Diese Passphrase öffnet %1 nicht</translation>
    </message>
    <message>
        <source>Try again, or add the key to your agent with `ssh-add`.</source>
        <translation>Versuchen Sie es erneut, oder fügen Sie den Schlüssel mit `ssh-add` Ihrem Agenten hinzu.</translation>
    </message>
    <message>
        <source>OpenSSL could not make an Ed25519 key</source>
        <translation>OpenSSL konnte keinen Ed25519-Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>Give the key pair a public_key of your own.</source>
        <translation>Geben Sie dem Schlüsselpaar einen eigenen public_key.</translation>
    </message>
    <message>
        <source>The keychain did not take the passphrase of %1: %2</source>
        <translation>Der Schlüsselbund hat die Passphrase von %1 nicht angenommen: %2</translation>
    </message>
    <message>
        <source>It will be asked for again next time, unless you add the key to your agent with `ssh-add`.</source>
        <translation>Sie wird beim nächsten Mal wieder abgefragt, außer Sie fügen den Schlüssel mit `ssh-add` Ihrem Agenten hinzu.</translation>
    </message>
    <message>
        <source>it closed the connection before the login</source>
        <translation>die Gegenseite schloss die Verbindung vor der Anmeldung</translation>
    </message>
    <message>
        <source>it closed the connection, saying &quot;%1&quot;</source>
        <translation>die Gegenseite schloss die Verbindung mit „%1“</translation>
    </message>
    <message>
        <source>it is no SSH server: it answered &quot;%1&quot;</source>
        <translation>die Gegenseite ist kein SSH-Server: Sie antwortete „%1“</translation>
    </message>
    <message>
        <source>%1 offers none of the algorithms that are supported</source>
        <translation>%1 bietet keinen der unterstützten Algorithmen an</translation>
    </message>
    <message>
        <source>the key exchange with %1 failed</source>
        <translation>der Schlüsselaustausch mit %1 schlug fehl</translation>
    </message>
    <message>
        <source>it shows the %1 key %2</source>
        <translation>die Gegenseite zeigt den %1-Schlüssel %2</translation>
    </message>
    <message>
        <source>the password, which has expired</source>
        <translation>Passwort (abgelaufen)</translation>
    </message>
    <message>
        <source>the password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>there was no key or password that it could take</source>
        <translation>es gab weder einen passenden Schlüssel noch ein Passwort</translation>
    </message>
    <message>
        <source>tried %1</source>
        <translation>versucht: %1</translation>
    </message>
    <message>
        <source>could not unlock %1</source>
        <translation>nicht entsperrbar: %1</translation>
    </message>
    <message>
        <source>it accepts %1</source>
        <translation>akzeptiert wird: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>die Verbindung wurde geschlossen</translation>
    </message>
    <message>
        <source>it accepted the connection but said nothing for %1</source>
        <translation>die Gegenseite nahm die Verbindung an, schwieg aber %1 lang</translation>
    </message>
    <message>
        <source>the login did not finish within %1</source>
        <translation>die Anmeldung war nach %1 nicht abgeschlossen</translation>
    </message>
    <message>
        <source>the SSH protocol failed (%1)</source>
        <translation>das SSH-Protokoll schlug fehl (%1)</translation>
    </message>
    <message>
        <source>it has not answered for %1</source>
        <translation>seit %1 keine Antwort</translation>
    </message>
    <message>
        <source>it has stopped answering</source>
        <translation>die Gegenseite antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the name server did not answer in time</source>
        <translation>der Nameserver hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>connection refused</source>
        <translation>Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>It is dialled directly. Use ProxyJump, or `via` in the stack file.</source>
        <translation>Die Verbindung wird direkt aufgebaut. Verwenden Sie ProxyJump, oder `via` in der Stack-Datei.</translation>
    </message>
    <message>
        <source>ProxyJump goes round in a loop: %1</source>
        <translation>ProxyJump läuft im Kreis: %1</translation>
    </message>
    <message>
        <source>Give the first bastion `ProxyJump none`, above this line.</source>
        <translation>Geben Sie der ersten Bastion `ProxyJump none`, oberhalb dieser Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not [user@]host[:port]</source>
        <translation>„%1“ hat nicht die Form [user@]host[:port]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port</source>
        <translation>„%1“ ist kein Port</translation>
    </message>
    <message>
        <source>A certificate is used if it lies beside its key as FILE-cert.pub.</source>
        <translation>Ein Zertifikat wird genutzt, wenn es als FILE-cert.pub neben seinem Schlüssel liegt.</translation>
    </message>
    <message>
        <source>Set SSH_AUTH_SOCK to that agent&apos;s socket.</source>
        <translation>Setzen Sie SSH_AUTH_SOCK auf den Socket dieses Agenten.</translation>
    </message>
    <message>
        <source>Add the token to your agent with `ssh-add -s`.</source>
        <translation>Fügen Sie das Token mit `ssh-add -s` Ihrem Agenten hinzu.</translation>
    </message>
    <message>
        <source>Give the full name as the address, or as HostName.</source>
        <translation>Geben Sie den vollständigen Namen als Adresse oder als HostName an.</translation>
    </message>
    <message>
        <source>%1 is not followed for %2</source>
        <translation>%1 wird für %2 nicht befolgt</translation>
    </message>
    <message>
        <source>%1 has no value in %2</source>
        <translation>%1 hat in %2 keinen Wert</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>On Debian, install libqt6sql6-sqlite.</source>
        <translation>Installieren Sie unter Debian libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>it is another program&apos;s database</source>
        <translation>es ist die Datenbank eines anderen Programms</translation>
    </message>
    <message>
        <source>This state has format %1; this release reads up to %2.</source>
        <translation>Dieser State hat das Format %1; diese Version liest bis %2.</translation>
    </message>
    <message>
        <source>Use the newer Stackwright that wrote it.</source>
        <translation>Verwenden Sie das neuere Stackwright, das ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>The state is damaged: %1.</source>
        <translation>Der State ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, here or in the cloud. Restore this folder from a backup, or move it away and run &quot;stackwright state recover&quot;.</source>
        <translation>Nichts wurde geändert, weder hier noch in der Cloud. Stellen Sie diesen Ordner aus einer Sicherung wieder her, oder verschieben Sie ihn, und führen Sie „stackwright state recover“ aus.</translation>
    </message>
    <message>
        <source>Another program holds the state open for writing.</source>
        <translation>Ein anderes Programm hat den State zum Schreiben geöffnet.</translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation>Schließen Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The state cannot be used: %1.</source>
        <translation>Der State ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space, then run again; what was begun is picked up.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Platz, und starten Sie erneut; Begonnenes wird fortgesetzt.</translation>
    </message>
    <message>
        <source>an entry is not JSON</source>
        <translation>ein Eintrag ist kein JSON</translation>
    </message>
    <message>
        <source>A sensitive value turned up that the plan did not foresee.</source>
        <translation>Es ist ein vertraulicher Wert aufgetaucht, den der Plan nicht vorhersah.</translation>
    </message>
    <message>
        <source>It was not stored. Plan and apply again.</source>
        <translation>Er wurde nicht gespeichert. Planen Sie erneut, und wenden Sie an.</translation>
    </message>
    <message>
        <source>The state has an entry that this release cannot read, of the kind &quot;%1&quot;.</source>
        <translation>Der State hat einen Eintrag der Art „%1“, den diese Version nicht lesen kann.</translation>
    </message>
    <message>
        <source>Nothing was changed. Use the release that wrote it, or restore the state from a backup.</source>
        <translation>Nichts wurde geändert. Verwenden Sie die Version, die ihn geschrieben hat, oder stellen Sie den State aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The state&apos;s folder cannot be made or written to.</source>
        <translation>Der State-Ordner lässt sich nicht anlegen oder beschreiben.</translation>
    </message>
    <message>
        <source>Check its permissions and free space, or choose another with --state-dir.</source>
        <translation>Prüfen Sie seine Rechte und den freien Platz, oder wählen Sie mit --state-dir einen anderen.</translation>
    </message>
    <message>
        <source>Another run is using this state: %1, process %2 on %3, since %4.</source>
        <translation>Ein anderer Lauf nutzt diesen State: %1, Prozess %2 auf %3, seit %4.</translation>
    </message>
    <message>
        <source>Wait for it to end, or stop it. If it was on another machine and is dead, delete %1.</source>
        <translation>Warten Sie sein Ende ab, oder beenden Sie ihn. Lief er auf einem anderen Rechner und ist tot, löschen Sie %1.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>The cloud, when neither --cloud nor the file names one</source>
        <translation>Die Cloud, wenn --cloud und Datei keine nennen</translation>
    </message>
    <message>
        <source>The value of a variable</source>
        <translation>Der Wert einer Variable</translation>
    </message>
    <message>
        <source>Protects secrets in state, in place of the keychain</source>
        <translation>Schützt Secrets im State, anstelle des Schlüsselbunds</translation>
    </message>
    <message>
        <source>Turns colour off</source>
        <translation>Schaltet Farben aus</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>Umgebung:</translation>
    </message>
    <message>
        <source>Usage: stackwright %1</source>
        <translation>Aufruf: stackwright %1</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 --out FILE [OPTIONS]</source>
        <translation>Aufruf: stackwright %1 %2 --out FILE [OPTIONS]</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]</source>
        <translation>Aufruf: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 [OPTIONS]</source>
        <translation>Aufruf: stackwright %1 %2 [OPTIONS]</translation>
    </message>
    <message>
        <source>Usage: stackwright COMMAND FILE [OPTIONS]

Builds what a stack file describes on an OpenStack cloud.</source>
        <translation>Aufruf: stackwright COMMAND FILE [OPTIONS]

Baut in einer OpenStack-Cloud, was eine Stack-Datei beschreibt.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>
Exit status: 0 done; 1 failed; 2 changes pending (plan --detailed-exitcode);
3 an import or export left something out.</source>
        <translation>
Exit-Status: 0 fertig; 1 fehlgeschlagen; 2 Änderungen stehen aus
(plan --detailed-exitcode); 3 ein Import oder Export hat etwas ausgelassen.</translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or &quot;sandbox&quot; for a simulated one</source>
        <translation>Eine Cloud aus clouds.yaml, oder „sandbox“ (simuliert)</translation>
    </message>
    <message>
        <source>One of the file&apos;s environments</source>
        <translation>Eine Umgebung der Datei</translation>
    </message>
    <message>
        <source>Set a variable; may be repeated</source>
        <translation>Variable setzen; wiederholbar</translation>
    </message>
    <message>
        <source>Write it as --var NAME=VALUE, with no space around the equals sign.</source>
        <translation>Schreiben Sie --var NAME=VALUE, ohne Leerzeichen um das Gleichheitszeichen.</translation>
    </message>
    <message>
        <source>Read variables from a YAML file; may be repeated</source>
        <translation>Variablen aus einer YAML-Datei lesen; wiederholbar</translation>
    </message>
    <message>
        <source>Where the state is (default: .stackwright beside FILE)</source>
        <translation>Ort des States (Standard: .stackwright neben FILE)</translation>
    </message>
    <message>
        <source>Confirm that FILE replaces the file that made the stack</source>
        <translation>Bestätigen, dass FILE die bisherige Datei ersetzt</translation>
    </message>
    <message>
        <source>Where to write the result</source>
        <translation>Wohin das Ergebnis geschrieben wird</translation>
    </message>
    <message>
        <source>Replace files that are there already</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>A Heat environment file; may be repeated</source>
        <translation>Eine Heat-Umgebungsdatei; wiederholbar</translation>
    </message>
    <message>
        <source>Take over the objects in this Terraform state</source>
        <translation>Die Objekte dieses Terraform-States übernehmen</translation>
    </message>
    <message>
        <source>Let Terraform take over the stack&apos;s live objects</source>
        <translation>Terraform die Objekte des Stacks übernehmen lassen</translation>
    </message>
    <message>
        <source>Whose objects, if several states built this stack</source>
        <translation>Wessen Objekte, wenn mehrere States den Stack bauten</translation>
    </message>
    <message>
        <source>Run its steps or its installer again; may be repeated</source>
        <translation>Schritte oder Installer erneut ausführen; wiederholbar</translation>
    </message>
    <message>
        <source>Change only this and what it needs; may be repeated</source>
        <translation>Nur dies und was es braucht ändern; wiederholbar</translation>
    </message>
    <message>
        <source>Leave out this and what needs it; may be repeated</source>
        <translation>Dies und was davon abhängt auslassen; wiederholbar</translation>
    </message>
    <message>
        <source>Replace it even if it is unchanged; may be repeated</source>
        <translation>Ersetzen, auch wenn unverändert; wiederholbar</translation>
    </message>
    <message>
        <source>Copy each disk before its data is lost</source>
        <translation>Jede Disk kopieren, bevor ihre Daten verloren gehen</translation>
    </message>
    <message>
        <source>Give COMMAND a terminal, as a shell has</source>
        <translation>COMMAND ein Terminal geben, wie einer Shell</translation>
    </message>
    <message>
        <source>If the login or the connection fails, wait for Enter</source>
        <translation>Bei Anmelde- oder Verbindungsfehler auf Enter warten</translation>
    </message>
    <message>
        <source>Plan to delete everything</source>
        <translation>Das Löschen von allem planen</translation>
    </message>
    <message>
        <source>Exit with 2 when there are changes</source>
        <translation>Mit 2 enden, wenn es Änderungen gibt</translation>
    </message>
    <message>
        <source>Carry out a saved plan, without asking</source>
        <translation>Einen gespeicherten Plan ohne Rückfrage ausführen</translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation>Nicht nach einer Bestätigung fragen</translation>
    </message>
    <message>
        <source>How many changes to send at once (default: %1)</source>
        <translation>Anzahl gleichzeitiger Änderungen (Standard: %1)</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to %1.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>The language to write (default: dot)</source>
        <translation>Die Ausgabesprache (Standard: dot)</translation>
    </message>
    <message>
        <source>Use dot or mermaid.</source>
        <translation>Verwenden Sie dot oder mermaid.</translation>
    </message>
    <message>
        <source>Print Markdown, for a pull request</source>
        <translation>Markdown ausgeben, für einen Pull Request</translation>
    </message>
    <message>
        <source>Print JSON, for scripts</source>
        <translation>JSON ausgeben, für Skripte</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the versions of Stackwright and its libraries</source>
        <translation>Versionen von Stackwright und Bibliotheken anzeigen</translation>
    </message>
    <message>
        <source>No command was given</source>
        <translation>Es wurde kein Befehl angegeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a second word</source>
        <translation>„%1“ braucht ein zweites Wort</translation>
    </message>
    <message>
        <source>There is no option %1</source>
        <translation>Es gibt keine Option %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>„%1“ nimmt %2 nicht an</translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <translation>%1 nimmt keinen Wert</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>Write it as %1 %2.</source>
        <translation>Schreiben Sie %1 %2.</translation>
    </message>
    <message>
        <source>%1 has two different values</source>
        <translation>%1 hat zwei verschiedene Werte</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Geben Sie die Option nur einmal an.</translation>
    </message>
    <message>
        <source>The value of %1 is not valid</source>
        <translation>Der Wert von %1 ist ungültig</translation>
    </message>
    <message>
        <source>--json and --markdown cannot be combined</source>
        <translation>--json und --markdown lassen sich nicht kombinieren</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Geben Sie eines davon an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a stack file</source>
        <translation>„%1“ braucht eine Stack-Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>„%1“ braucht %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many arguments</source>
        <translation>„%1“ hat zu viele Argumente</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>Meinten Sie --%1?</translation>
    </message>
    <message>
        <source>See: stackwright %1</source>
        <translation>Siehe: stackwright %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;</source>
        <translation>Es gibt keinen Befehl „%1“</translation>
    </message>
    <message>
        <source>With --json there is no way to ask for confirmation</source>
        <translation>Mit --json lässt sich keine Bestätigung erfragen</translation>
    </message>
    <message>
        <source>Add --auto-approve, or save a plan with plan --out and pass it to apply --plan.</source>
        <translation>Ergänzen Sie --auto-approve, oder speichern Sie mit plan --out einen Plan, und übergeben Sie ihn an apply --plan.</translation>
    </message>
    <message>
        <source>--out would overwrite %1</source>
        <translation>--out würde %1 überschreiben</translation>
    </message>
    <message>
        <source>Give the plan a name of its own.</source>
        <translation>Geben Sie dem Plan einen eigenen Namen.</translation>
    </message>
    <message>
        <source>
Saved. To carry it out, run apply with --plan %1</source>
        <translation>
Gespeichert. Zum Ausführen starten Sie apply mit --plan %1</translation>
    </message>
    <message>
        <source>Pinned host keys and any generated private key go into files beside --out.
Passwords are never written. It connects to machines that have no pin yet.</source>
        <translation>Gespeicherte Hostschlüssel und ein erzeugter privater Schlüssel kommen in
Dateien neben --out. Passwörter werden nie geschrieben. Zu Maschinen ohne
gespeicherten Hostschlüssel wird eine Verbindung aufgebaut.</translation>
    </message>
    <message>
        <source>Check a stack file, without a cloud</source>
        <translation>Eine Stack-Datei prüfen, ohne Cloud</translation>
    </message>
    <message>
        <source>It reports all errors at once. A variable with no value counts as unknown.</source>
        <translation>Meldet alle Fehler auf einmal. Eine Variable ohne Wert gilt als unbekannt.</translation>
    </message>
    <message>
        <source>Show what apply would change, and why</source>
        <translation>Zeigen, was apply ändern würde, und warum</translation>
    </message>
    <message>
        <source>It reads the file, the state and the cloud, and changes none of them.</source>
        <translation>Liest die Datei, den State und die Cloud, und ändert nichts davon.</translation>
    </message>
    <message>
        <source>Make the cloud match the file</source>
        <translation>Die Cloud an die Datei angleichen</translation>
    </message>
    <message>
        <source>It shows the plan and asks first. Ctrl-C stops it cleanly, and the next apply
goes on from there. --json needs --auto-approve or --plan.</source>
        <translation>Zeigt den Plan und fragt zuerst. Strg+C hält sauber an, und das nächste apply
macht dort weiter. --json braucht --auto-approve oder --plan.</translation>
    </message>
    <message>
        <source>Delete all that the stack made</source>
        <translation>Alles löschen, was der Stack erstellt hat</translation>
    </message>
    <message>
        <source>It shows the plan and asks first. What the stack only looks up is left alone.
--json needs --auto-approve.</source>
        <translation>Zeigt den Plan und fragt zuerst. Was der Stack nur nachschlägt, bleibt
unberührt. --json braucht --auto-approve.</translation>
    </message>
    <message>
        <source>Show the outputs of the last apply</source>
        <translation>Die Ausgaben des letzten apply zeigen</translation>
    </message>
    <message>
        <source>Sensitive values are masked. With NAME it prints that one value raw, even a
sensitive one; a list or a map is printed as JSON.</source>
        <translation>Vertrauliche Werte sind maskiert. Mit NAME wird dieser eine Wert roh
ausgegeben, auch ein vertraulicher; eine Liste oder Map als JSON.</translation>
    </message>
    <message>
        <source>Print the dependency graph, without a cloud</source>
        <translation>Den Abhängigkeitsgraphen ausgeben, ohne Cloud</translation>
    </message>
    <message>
        <source>An arrow leads from a resource to one that waits for it. It is dashed where
OpenStack needs an order that the file does not show.</source>
        <translation>Ein Pfeil führt von einer Ressource zu einer, die auf sie wartet. Er ist
gestrichelt, wo OpenStack eine Reihenfolge braucht, die die Datei nicht zeigt.</translation>
    </message>
    <message>
        <source>Print a JSON Schema of stack files, for editors</source>
        <translation>Ein JSON Schema für Stack-Dateien ausgeben</translation>
    </message>
    <message>
        <source>An editor with a YAML language server then completes and checks a file that
starts with: # yaml-language-server: $schema=stackwright.schema.json</source>
        <translation>Ein Editor mit YAML Language Server vervollständigt und prüft dann eine Datei,
die so beginnt: # yaml-language-server: $schema=stackwright.schema.json</translation>
    </message>
    <message>
        <source>List the resources that the state holds</source>
        <translation>Die Ressourcen im State auflisten</translation>
    </message>
    <message>
        <source>In a pipe it prints only their addresses, one a line.</source>
        <translation>In einer Pipe werden nur ihre Adressen ausgegeben, eine je Zeile.</translation>
    </message>
    <message>
        <source>Show what the state knows of a resource</source>
        <translation>Zeigen, was der State über eine Ressource weiß</translation>
    </message>
    <message>
        <source>A group&apos;s key shows its members, and no ADDRESS shows everything.
Sensitive values are masked.</source>
        <translation>Der Schlüssel einer Gruppe zeigt ihre Mitglieder; ohne ADDRESS erscheint alles.
Vertrauliche Werte sind maskiert.</translation>
    </message>
    <message>
        <source>Rebuild a lost state from the marks in the cloud</source>
        <translation>Verlorenen State aus den Markierungen wiederherstellen</translation>
    </message>
    <message>
        <source>Give it the file and the variables of the last apply. It changes nothing in
the cloud, lists what it cannot restore, and can be run again.</source>
        <translation>Übergeben Sie Datei und Variablen des letzten apply. Ändert nichts in der
Cloud, listet nicht Wiederherstellbares auf und lässt sich wiederholen.</translation>
    </message>
    <message>
        <source>Drop a resource from the state, but not the cloud</source>
        <translation>Ressource aus dem State nehmen, nicht aus der Cloud</translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. Ports and shorthands go too.</source>
        <translation>Der Schlüssel einer Gruppe steht für ihre Mitglieder. Ports und Kurzformen
entfallen mit.</translation>
    </message>
    <message>
        <source>Give a resource another address in the state</source>
        <translation>Einer Ressource im State eine andere Adresse geben</translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. &quot;moved_from&quot; in the file does the same
for every cloud and environment.</source>
        <translation>Der Schlüssel einer Gruppe steht für ihre Mitglieder. „moved_from“ in der Datei
bewirkt dasselbe für jede Cloud und Umgebung.</translation>
    </message>
    <message>
        <source>Write the state as JSON</source>
        <translation>Den State als JSON schreiben</translation>
    </message>
    <message>
        <source>It goes to standard output without --out. Secrets stay encrypted, with
STACKWRIGHT_PASSPHRASE if that is set.</source>
        <translation>Ohne --out geht er auf die Standardausgabe. Secrets bleiben verschlüsselt, mit
STACKWRIGHT_PASSPHRASE, falls gesetzt.</translation>
    </message>
    <message>
        <source>Take over an exported state</source>
        <translation>Einen exportierten State übernehmen</translation>
    </message>
    <message>
        <source>It must be of the same stack and project, and have all that the state has.</source>
        <translation>Er muss zum selben Stack und Projekt gehören und alles aus dem State enthalten.</translation>
    </message>
    <message>
        <source>Open a shell on a server or host, or run a command</source>
        <translation>Shell oder Befehl auf einem Server oder Host starten</translation>
    </message>
    <message>
        <source>It takes the same bastions, keys and host keys as apply, and exits with the
command&apos;s status. The words of COMMAND are joined for the machine&apos;s shell.</source>
        <translation>Nutzt dieselben Bastionen, Schlüssel und Hostschlüssel wie apply und endet mit
dem Status des Befehls. Die Wörter von COMMAND werden für die Shell der
Maschine zusammengefügt.</translation>
    </message>
    <message>
        <source>Make a stack file of a Terraform folder</source>
        <translation>Eine Stack-Datei aus einem Terraform-Ordner erstellen</translation>
    </message>
    <message>
        <source>Local modules become modules beside --out. It runs and fetches nothing.</source>
        <translation>Lokale Module werden zu Modulen neben --out. Nichts wird ausgeführt oder
heruntergeladen.</translation>
    </message>
    <message>
        <source>Make a stack file of a Heat template</source>
        <translation>Eine Stack-Datei aus einem Heat-Template erstellen</translation>
    </message>
    <message>
        <source>Nested templates become modules beside --out. It only reads the template.</source>
        <translation>Verschachtelte Templates werden zu Modulen neben --out. Das Template wird nur
gelesen.</translation>
    </message>
    <message>
        <source>Make a stack file of RKE&apos;s cluster.yml</source>
        <translation>Eine Stack-Datei aus der cluster.yml von RKE erstellen</translation>
    </message>
    <message>
        <source>The stack builds a new cluster. It does not take over a running one.</source>
        <translation>Der Stack baut einen neuen Cluster. Ein laufender wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Write the stack for Terraform or OpenTofu</source>
        <translation>Den Stack für Terraform oder OpenTofu schreiben</translation>
    </message>
    <message>
        <source>--out is a .tf file, or a folder for main.tf.
Only --import-blocks needs the state.</source>
        <translation>--out ist eine .tf-Datei oder ein Ordner für main.tf.
Nur --import-blocks braucht den State.</translation>
    </message>
    <message>
        <source>Write the stack as a Heat template</source>
        <translation>Den Stack als Heat-Template schreiben</translation>
    </message>
    <message>
        <source>It needs no cloud. Each member of a group becomes a resource of its own.</source>
        <translation>Braucht keine Cloud. Jedes Mitglied einer Gruppe wird eine eigene Ressource.</translation>
    </message>
    <message>
        <source>Write a configuration for ssh -F</source>
        <translation>Eine Konfiguration für ssh -F schreiben</translation>
    </message>
    <message>
        <source>Write an inventory for ansible -i</source>
        <translation>Ein Inventory für ansible -i schreiben</translation>
    </message>
    <message>
        <source>Write contexts for the Docker hosts that use TLS</source>
        <translation>Kontexte für die Docker-Hosts mit TLS schreiben</translation>
    </message>
    <message>
        <source>--out is a folder for docker --config. Other contexts there stay as they are.</source>
        <translation>--out ist ein Ordner für docker --config. Andere Kontexte dort bleiben erhalten.</translation>
    </message>
    <message>
        <source>Type &quot;yes&quot; to go ahead: </source>
        <translation>Geben Sie „yes“ ein, um fortzufahren: </translation>
    </message>
    <message>
        <source>Cancelled; nothing was changed</source>
        <translation>Abgebrochen; nichts wurde geändert</translation>
    </message>
    <message>
        <source>The input ended with no answer; nothing was changed</source>
        <translation>Die Eingabe endete ohne Antwort; nichts wurde geändert</translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --auto-approve.</source>
        <translation>Um ohne Rückfrage fortzufahren, ergänzen Sie --auto-approve.</translation>
    </message>
    <message>
        <source>The plan was not approved; nothing was changed</source>
        <translation>Der Plan wurde nicht freigegeben; nichts wurde geändert</translation>
    </message>
    <message>
        <source>Only the whole word &quot;yes&quot; approves it.</source>
        <translation>Nur das ganze Wort „yes“ gibt ihn frei.</translation>
    </message>
    <message>
        <source>Stopping cleanly. Press Ctrl-C again to stop at once.</source>
        <translation>Wird sauber angehalten. Erneutes Strg+C beendet sofort.</translation>
    </message>
    <message>
        <source>%1 is one of the files that were read</source>
        <translation>%1 ist eine der gelesenen Dateien</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a file</source>
        <translation>%1 existiert schon und ist keine Datei</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 existiert schon</translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path, or add --force to replace it.</source>
        <translation>Es wurde nichts geschrieben. Geben Sie --out einen anderen Pfad, oder ergänzen Sie --force zum Ersetzen.</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Ausgelassen:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Resources carried over: %1.</source>
        <translation>Übernommene Ressourcen: %1.</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>Nichts wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Left out, and marked in the files: %1.</source>
        <translation>Ausgelassen und in den Dateien markiert: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs --out</source>
        <translation>„%1“ braucht --out</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Learning host keys</source>
        <translation>Hostschlüssel werden ermittelt</translation>
    </message>
    <message>
        <source>Wrote %1, a generated private key that only you can read</source>
        <translation>%1 geschrieben, ein erzeugter privater Schlüssel, den nur Sie lesen können</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hosts: %1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>Versuchen Sie: %1</translation>
    </message>
    <message>
        <source>The stack %1 has no server or host yet</source>
        <translation>Der Stack %1 hat noch keinen Server oder Host</translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud and --env.</source>
        <translation>Wenden Sie ihn zuerst an, oder prüfen Sie --cloud und --env.</translation>
    </message>
    <message>
        <source>Wrote Docker contexts, with their private keys, into %1</source>
        <translation>Docker-Kontexte samt privaten Schlüsseln nach %1 geschrieben</translation>
    </message>
    <message>
        <source>Contexts: %1</source>
        <translation>Kontexte: %1</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 ist gültig.</translation>
    </message>
    <message>
        <source>Passphrase of %1: </source>
        <translation>Passphrase von %1: </translation>
    </message>
    <message>
        <source>Keep it in the keychain? [y/N] </source>
        <translation>Im Schlüsselbund speichern? [y/N] </translation>
    </message>
    <message>
        <source>The key %1 has a passphrase, and stays locked</source>
        <translation>Der Schlüssel %1 hat eine Passphrase und bleibt gesperrt</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or type it once on a terminal and keep it in the keychain.</source>
        <translation>Fügen Sie ihn mit `ssh-add` Ihrem Agenten hinzu, oder geben Sie sie einmal im Terminal ein und speichern sie im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Password of %1 at %2: </source>
        <translation>Passwort von %1 bei %2: </translation>
    </message>
    <message>
        <source>Secret of application credential %1 at %2: </source>
        <translation>Secret des Application Credentials %1 bei %2: </translation>
    </message>
    <message>
        <source>Passcode of %1 at %2: </source>
        <translation>Einmalcode von %1 bei %2: </translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so nothing is there to log in to</source>
        <translation>Die Maschinen der Sandbox sind simuliert, daher ist keine Anmeldung möglich</translation>
    </message>
    <message>
        <source>Apply the stack to a real cloud, and name that one with --cloud.</source>
        <translation>Wenden Sie den Stack auf eine echte Cloud an, und nennen Sie diese mit --cloud.</translation>
    </message>
    <message>
        <source>Its machines are:
  %1</source>
        <translation>Seine Maschinen sind:
  %1</translation>
    </message>
    <message>
        <source>&quot;ssh&quot; needs the address of a machine</source>
        <translation>„ssh“ braucht die Adresse einer Maschine</translation>
    </message>
    <message>
        <source>The stack has no server or host &quot;%1&quot;</source>
        <translation>Der Stack hat keinen Server oder Host „%1“</translation>
    </message>
    <message>
        <source>Nothing was run on %1: %2</source>
        <translation>Auf %1 wurde nichts ausgeführt: %2</translation>
    </message>
    <message>
        <source>Check what the machine&apos;s sshd_config and authorized_keys allow.</source>
        <translation>Prüfen Sie, was sshd_config und authorized_keys der Maschine erlauben.</translation>
    </message>
    <message>
        <source>The connection to %1, or to a bastion before it, ended: %2</source>
        <translation>Die Verbindung zu %1 oder einer Bastion davor endete: %2</translation>
    </message>
    <message>
        <source>What was running there may or may not have finished.</source>
        <translation>Ob das dort Laufende fertig wurde, ist unbekannt.</translation>
    </message>
    <message>
        <source>Press Enter to close. </source>
        <translation>Drücken Sie Enter zum Schließen. </translation>
    </message>
    <message>
        <source>The stack %1 has no object to take over</source>
        <translation>Der Stack %1 hat kein Objekt zum Übernehmen</translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export of this stack in this project</source>
        <translation>%1 existiert schon und ist kein früherer Export dieses Stacks in diesem Projekt</translation>
    </message>
    <message>
        <source>Recovered: %1. Nothing was changed in the cloud.</source>
        <translation>Wiederhergestellt: %1. In der Cloud wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Forgotten: %1. They stay in the cloud, and are yours to delete.</source>
        <translation>Vergessen: %1. Die Objekte bleiben in der Cloud; Sie müssen sie selbst löschen.</translation>
    </message>
    <message>
        <source>Moved: %1. Nothing was changed in the cloud.</source>
        <translation>Verschoben: %1. In der Cloud wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Imported: %1. Nothing was changed in the cloud.</source>
        <translation>Importiert: %1. In der Cloud wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The state has no output &quot;%1&quot;</source>
        <translation>Der State hat keine Ausgabe „%1“</translation>
    </message>
    <message>
        <source>Outputs appear after an apply.</source>
        <translation>Ausgaben erscheinen nach dem Anwenden.</translation>
    </message>
    <message>
        <source>The state holds no resources.</source>
        <translation>Der State enthält keine Ressourcen.</translation>
    </message>
    <message>
        <source>The state holds no outputs. They appear after an apply.</source>
        <translation>Der State enthält keine Ausgaben. Sie erscheinen nach dem Anwenden.</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Wird geplant</translation>
    </message>
    <message numerus="yes">
        <source>*And %n more, which `stackwright plan` shows.*</source>
        <translation>
            <numerusform>*Und %n weitere, die `stackwright plan` zeigt.*</numerusform>
            <numerusform>*Und %n weitere, die `stackwright plan` zeigt.*</numerusform>
        </translation>
    </message>
    <message>
        <source>**Production**</source>
        <translation>**Produktion**</translation>
    </message>
    <message>
        <source>**Simulated**</source>
        <translation>**Simuliert**</translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation>Umgebung %1</translation>
    </message>
    <message>
        <source>cloud %1</source>
        <translation>Cloud %1</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>Plan to destroy %1</source>
        <translation>Plan zum Abbau von %1</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Plan für %1</translation>
    </message>
    <message>
        <source>**It does not fit the project&apos;s quotas**, so it cannot be applied.</source>
        <translation>**Er passt nicht in die Kontingente des Projekts** und lässt sich daher nicht anwenden.</translation>
    </message>
    <message>
        <source>**Data loss:** %1</source>
        <translation>**Datenverlust:** %1</translation>
    </message>
    <message>
        <source>**Outage:** %1</source>
        <translation>**Ausfall:** %1</translation>
    </message>
    <message>
        <source>**Commands run on the computer that applies it:** %1</source>
        <translation>**Befehle auf dem Rechner, der ihn anwendet:** %1</translation>
    </message>
    <message>
        <source>**data loss**</source>
        <translation>**Datenverlust**</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>vergessen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Auswirkung</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>… und %n weitere Zeile</numerusform>
            <numerusform>… und %n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Kontingent</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Kontingente</translation>
    </message>
    <message>
        <source>**No changes.**</source>
        <translation>**Keine Änderungen.**</translation>
    </message>
    <message>
        <source>What changes, and why</source>
        <translation>Was sich ändert, und warum</translation>
    </message>
    <message>
        <source>The plan failed</source>
        <translation>Der Plan ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>  (forces replacement)</source>
        <translation>  (erzwingt Ersetzen)</translation>
    </message>
    <message>
        <source>data loss</source>
        <translation>Datenverlust</translation>
    </message>
    <message>
        <source>%1 -&gt; %2 of %3</source>
        <translation>%1 -&gt; %2 von %3</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 zu viel</translation>
    </message>
    <message>
        <source>Quotas:</source>
        <translation>Kontingente:</translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation>Ausfall: %1</translation>
    </message>
    <message>
        <source>Data loss: %1</source>
        <translation>Datenverlust: %1</translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to update, %3 to replace, %4 to delete.</source>
        <translation>Plan: %1 zu erstellen, %2 zu ändern, %3 zu ersetzen, %4 zu löschen.</translation>
    </message>
    <message>
        <source>No changes. There is nothing to destroy.</source>
        <translation>Keine Änderungen. Es gibt nichts abzubauen.</translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation>Keine Änderungen. Alles, was die Datei verlangt, ist erledigt.</translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation>Keine Änderungen. Die Cloud entspricht der Datei.</translation>
    </message>
    <message>
        <source>: forget, and leave in the cloud</source>
        <translation>: vergessen und in der Cloud lassen</translation>
    </message>
    <message>
        <source>Destroy this stack? It cannot be undone.</source>
        <translation>Diesen Stack abbauen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Apply these changes?</source>
        <translation>Diese Änderungen anwenden?</translation>
    </message>
    <message>
        <source>%1 of %2 done after %3</source>
        <translation>%1 von %2 fertig nach %3</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 in progress</source>
        <translation>%1 in Arbeit</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>neuer Versuch</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Destroyed in %1</source>
        <translation>Abgebaut in %1</translation>
    </message>
    <message>
        <source>Applied in %1</source>
        <translation>Angewendet in %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Abgebrochen nach %1</translation>
    </message>
    <message>
        <source>Destroy failed after %1</source>
        <translation>Abbau nach %1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Apply failed after %1</source>
        <translation>Anwenden nach %1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 ersetzt</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>%1 not done</source>
        <translation>%1 nicht erledigt</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>nichts geändert</translation>
    </message>
    <message>
        <source> (simulated)</source>
        <translation> (simuliert)</translation>
    </message>
    <message>
        <source>The next destroy goes on from here.</source>
        <translation>Das nächste destroy macht hier weiter.</translation>
    </message>
    <message>
        <source>The next apply goes on from here.</source>
        <translation>Das nächste apply macht hier weiter.</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>Ausgaben:</translation>
    </message>
    <message>
        <source>How many members it has.</source>
        <translation>Die Anzahl der Mitglieder.</translation>
    </message>
    <message>
        <source>A member for each entry of a map, or each text of a list.</source>
        <translation>Ein Mitglied je Eintrag einer Map oder je Text einer Liste.</translation>
    </message>
    <message>
        <source>False leaves it out.</source>
        <translation>false lässt die Ressource aus.</translation>
    </message>
    <message>
        <source>Further resources to wait for.</source>
        <translation>Weitere Ressourcen, auf die gewartet wird.</translation>
    </message>
    <message>
        <source>Its former address, so that a rename changes nothing in the cloud.</source>
        <translation>Die frühere Adresse, damit ein Umbenennen nichts in der Cloud ändert.</translation>
    </message>
    <message>
        <source>In place of the cloud&apos;s own region.</source>
        <translation>Anstelle der Region der Cloud.</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 1h30m.</source>
        <translation>Etwa 90s, 10m oder 1h30m.</translation>
    </message>
    <message>
        <source>How long each action may take.</source>
        <translation>Wie lange jede Aktion dauern darf.</translation>
    </message>
    <message>
        <source>Fields that never cause a change, or all.</source>
        <translation>Felder, die nie eine Änderung auslösen, oder all.</translation>
    </message>
    <message>
        <source>A replacement makes the new object first.</source>
        <translation>Beim Ersetzen wird das neue Objekt zuerst erstellt.</translation>
    </message>
    <message>
        <source>Refuses to delete, replace or rebuild it.</source>
        <translation>Verweigert Löschen, Ersetzen und Neuaufsetzen.</translation>
    </message>
    <message>
        <source>A destroy forgets it and leaves it where it is.</source>
        <translation>Ein Abbau vergisst das Objekt und lässt es, wo es ist.</translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation>Wie viele Mitglieder eine unterbrechende Änderung zugleich erfasst.</translation>
    </message>
    <message>
        <source>The ID of an existing object to take over.</source>
        <translation>Die ID eines vorhandenen Objekts, das übernommen wird.</translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation>Die Datei des Moduls, relativ zu dieser.</translation>
    </message>
    <message>
        <source>Values for the module&apos;s variables.</source>
        <translation>Werte für die Variablen des Moduls.</translation>
    </message>
    <message>
        <source>The resources of another file.</source>
        <translation>Die Ressourcen einer anderen Datei.</translation>
    </message>
    <message>
        <source>A name, an ID or filters. The object is read, never changed.</source>
        <translation>Ein Name, eine ID oder Filter. Das Objekt wird gelesen, nie geändert.</translation>
    </message>
    <message>
        <source>Taken as it is, with no expressions.</source>
        <translation>Gilt wörtlich, ohne Ausdrücke.</translation>
    </message>
    <message>
        <source>string, number, bool, any, list(T), map(T), object({...}), or a kind.</source>
        <translation>string, number, bool, any, list(T), map(T), object({...}) oder eine Art.</translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation>Ohne Standard muss ein Wert angegeben werden.</translation>
    </message>
    <message>
        <source>Masks the value, and encrypts it in the state.</source>
        <translation>Maskiert den Wert und verschlüsselt ihn im State.</translation>
    </message>
    <message>
        <source>Asks for more care before a change.</source>
        <translation>Verlangt mehr Sorgfalt vor einer Änderung.</translation>
    </message>
    <message>
        <source>The version of the format.</source>
        <translation>Die Version des Formats.</translation>
    </message>
    <message>
        <source>The stack&apos;s name within a project. A module needs none.</source>
        <translation>Der Name des Stacks im Projekt. Ein Modul braucht keinen.</translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or sandbox.</source>
        <translation>Eine Cloud aus clouds.yaml, oder sandbox.</translation>
    </message>
    <message>
        <source>Values that the user, an environment or a module&apos;s caller chooses.</source>
        <translation>Werte, die der Benutzer, eine Umgebung oder der Aufrufer eines Moduls wählt.</translation>
    </message>
    <message>
        <source>Clouds and values, chosen with --env.</source>
        <translation>Clouds und Werte, gewählt mit --env.</translation>
    </message>
    <message>
        <source>Named values, read as local.NAME.</source>
        <translation>Benannte Werte, gelesen als local.NAME.</translation>
    </message>
    <message>
        <source>What is built or looked up.</source>
        <translation>Was gebaut oder nachgeschlagen wird.</translation>
    </message>
    <message>
        <source>What an apply tells.</source>
        <translation>Was das Anwenden ausgibt.</translation>
    </message>
    <message>
        <source>Stackwright stack file</source>
        <translation>Stack-Datei von Stackwright</translation>
    </message>
    <message>
        <source>Depends on %1</source>
        <translation>Hängt ab von %1</translation>
    </message>
    <message>
        <source>create</source>
        <translation>erstellen</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erstellt</translation>
    </message>
    <message>
        <source>update</source>
        <translation>ändern</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>ersetzen</translation>
    </message>
    <message>
        <source>replacing</source>
        <translation>wird ersetzt</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>wird geprüft</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot;, which needs no cloud</source>
        <translation>Stack „%1“, der keine Cloud braucht</translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot; on cloud &quot;%2&quot;, project &quot;%3&quot;</source>
        <translation>Stack „%1“ auf Cloud „%2“, Projekt „%3“</translation>
    </message>
    <message>
        <source>, region &quot;%1&quot;</source>
        <translation>, Region „%1“</translation>
    </message>
    <message>
        <source>, environment &quot;%1&quot;</source>
        <translation>, Umgebung „%1“</translation>
    </message>
    <message>
        <source> (production)</source>
        <translation> (Produktion)</translation>
    </message>
    <message>
        <source>error: The output cannot be written. Is the disk full?
</source>
        <translation>error: Die Ausgabe lässt sich nicht schreiben. Ist der Datenträger voll?
</translation>
    </message>
    <message>
        <source>
Stopped at once. The next run goes on from the journal.
</source>
        <translation>
Sofort beendet. Der nächste Lauf macht anhand des Journals weiter.
</translation>
    </message>
    <message>
        <source>%1 and %2 are connected already.</source>
        <translation>%1 und %2 sind schon verbunden.</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Put %1 behind %2</source>
        <translation>%1 hinter %2 stellen</translation>
    </message>
    <message>
        <source>The listeners of %1 come from an expression.</source>
        <translation>Die Listener von %1 stammen aus einem Ausdruck.</translation>
    </message>
    <message>
        <source>Only a record set of the type A holds such an address.</source>
        <translation>Nur ein Recordset vom Typ A enthält eine solche Adresse.</translation>
    </message>
    <message>
        <source>Put it on a network.</source>
        <translation>Auf einem Netzwerk ablegen.</translation>
    </message>
    <message>
        <source>Put it on a load balancer.</source>
        <translation>Auf einem Load Balancer ablegen.</translation>
    </message>
    <message>
        <source>Put it on a listener or a load balancer.</source>
        <translation>Auf einem Listener oder Load Balancer ablegen.</translation>
    </message>
    <message>
        <source>Put it on a pool.</source>
        <translation>Auf einem Pool ablegen.</translation>
    </message>
    <message>
        <source>Put it on a DNS zone.</source>
        <translation>Auf einer DNS-Zone ablegen.</translation>
    </message>
    <message>
        <source>%1 is a group, and its members cannot share one %2. Give %3 the same count.</source>
        <translation>%1 ist eine Gruppe, und ihre Mitglieder können sich %2 nicht teilen. Geben Sie %3 dieselbe Anzahl.</translation>
    </message>
    <message>
        <source>%1 has several members. Pick one in the inspector.</source>
        <translation>%1 hat mehrere Mitglieder. Wählen Sie eines im Inspektor.</translation>
    </message>
    <message>
        <source>%1 exists already, and is only read.</source>
        <translation>%1 existiert schon und wird nur gelesen.</translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation>%1 ist von %2 belegt.</translation>
    </message>
    <message>
        <source>Give %1 to %2 as &quot;%3&quot;</source>
        <translation>%1 als „%3“ an %2 übergeben</translation>
    </message>
    <message>
        <source>%1 has no input or output that fits %2.</source>
        <translation>%1 hat keine Ein- oder Ausgabe, die zu %2 passt.</translation>
    </message>
    <message>
        <source>A router joins subnets, and %1 has none in this file.</source>
        <translation>Ein Router verbindet Subnetze, und %1 hat in dieser Datei keines.</translation>
    </message>
    <message>
        <source>To reach one machine through another, drag the ⊕ at its edge.</source>
        <translation>Um eine Maschine über eine andere zu erreichen, ziehen Sie das ⊕ an ihrem Rand.</translation>
    </message>
    <message>
        <source>%1 connects only to these kinds: %2.</source>
        <translation>%1 lässt sich nur mit diesen Arten verbinden: %2.</translation>
    </message>
    <message>
        <source>The name does not say which format is meant.</source>
        <translation>Der Name lässt das Format nicht erkennen.</translation>
    </message>
    <message>
        <source>End it in .svg, .png or .pdf.</source>
        <translation>Lassen Sie ihn auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 ließ sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Install Docker on %1</source>
        <translation>Docker auf %1 installieren</translation>
    </message>
    <message>
        <source>%1 is a group, and a machine runs only one Docker.</source>
        <translation>%1 ist eine Gruppe, und auf einer Maschine läuft nur ein Docker.</translation>
    </message>
    <message>
        <source>%1 is on %2 already.</source>
        <translation>%1 ist schon auf %2.</translation>
    </message>
    <message>
        <source>Run the steps on %1</source>
        <translation>Die Schritte auf %1 ausführen</translation>
    </message>
    <message>
        <source>Add %1 to the workers</source>
        <translation>%1 zu den Workern hinzufügen</translation>
    </message>
    <message>
        <source>Make %1 the control plane</source>
        <translation>%1 zur Control Plane machen</translation>
    </message>
    <message>
        <source>%1 is reached through %2 already.</source>
        <translation>%1 wird schon über %2 erreicht.</translation>
    </message>
    <message>
        <source>%1 is itself reached through %2.</source>
        <translation>%1 wird selbst über %2 erreicht.</translation>
    </message>
    <message>
        <source>The login of %1 is an expression. Change it in the inspector.</source>
        <translation>Die Anmeldung von %1 ist ein Ausdruck. Ändern Sie sie im Inspektor.</translation>
    </message>
    <message>
        <source>Reach %1 through %2</source>
        <translation>%1 über %2 erreichen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>With a free range</source>
        <translation>Mit freiem Bereich</translation>
    </message>
    <message>
        <source>private lan vpc</source>
        <translation>network privat lan vpc</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>A virtual machine</source>
        <translation>Virtuelle Maschine</translation>
    </message>
    <message>
        <source>instance vm compute</source>
        <translation>instanz instance vm compute</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>A network&apos;s way out</source>
        <translation>Weg nach außen</translation>
    </message>
    <message>
        <source>gateway internet nat</source>
        <translation>gateway internet nat</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>A disk that lasts</source>
        <translation>Dauerhafte Disk</translation>
    </message>
    <message>
        <source>storage block</source>
        <translation>speicher datenträger storage block</translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation>Floating IP</translation>
    </message>
    <message>
        <source>A public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>elastic</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>Sicherheitsgruppe</translation>
    </message>
    <message>
        <source>Firewall rules</source>
        <translation>Firewall-Regeln</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Schlüsselpaar</translation>
    </message>
    <message>
        <source>A new SSH key</source>
        <translation>Neuer SSH-Schlüssel</translation>
    </message>
    <message>
        <source>login</source>
        <translation>keypair anmeldung login</translation>
    </message>
    <message>
        <source>Server group</source>
        <translation>Servergruppe</translation>
    </message>
    <message>
        <source>Apart or together</source>
        <translation>Getrennt oder vereint</translation>
    </message>
    <message>
        <source>affinity placement</source>
        <translation>affinität platzierung affinity placement</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Load Balancer</translation>
    </message>
    <message>
        <source>Spreads traffic</source>
        <translation>Verteilt Verkehr</translation>
    </message>
    <message>
        <source>octavia lb vip</source>
        <translation>lastverteiler octavia lb vip</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>DNS-Zone</translation>
    </message>
    <message>
        <source>A domain</source>
        <translation>Eine Domain</translation>
    </message>
    <message>
        <source>designate</source>
        <translation>designate</translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation>DNS-Recordset</translation>
    </message>
    <message>
        <source>A name in a zone</source>
        <translation>Name in einer Zone</translation>
    </message>
    <message>
        <source>cname txt mx</source>
        <translation>cname txt mx</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>A machine that exists</source>
        <translation>Vorhandene Maschine</translation>
    </message>
    <message>
        <source>ssh bare metal bastion</source>
        <translation>ssh bare metal bastion</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Provisionierung</translation>
    </message>
    <message>
        <source>Steps over SSH</source>
        <translation>Schritte über SSH</translation>
    </message>
    <message>
        <source>script run upload</source>
        <translation>skript ausführen hochladen script run upload</translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation>Docker-Host</translation>
    </message>
    <message>
        <source>Docker on a machine</source>
        <translation>Auf einer Maschine</translation>
    </message>
    <message>
        <source>containers swarm</source>
        <translation>container swarm</translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation>Kubernetes-Cluster</translation>
    </message>
    <message>
        <source>Built with kubeadm</source>
        <translation>Mit kubeadm gebaut</translation>
    </message>
    <message>
        <source>k8s containers</source>
        <translation>k8s container</translation>
    </message>
    <message>
        <source>Random value</source>
        <translation>Zufallswert</translation>
    </message>
    <message>
        <source>A password or an ID</source>
        <translation>Passwort oder ID</translation>
    </message>
    <message>
        <source>secret uuid generate</source>
        <translation>random secret uuid erzeugen</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>Lokale Datei</translation>
    </message>
    <message>
        <source>Written here at apply</source>
        <translation>Hier geschrieben</translation>
    </message>
    <message>
        <source>write inventory text</source>
        <translation>file schreiben inventory text</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Subnetz</translation>
    </message>
    <message>
        <source>A further range</source>
        <translation>Weiterer Bereich</translation>
    </message>
    <message>
        <source>cidr</source>
        <translation>subnet cidr</translation>
    </message>
    <message>
        <source>IPv6 subnet</source>
        <translation>IPv6-Subnetz</translation>
    </message>
    <message>
        <source>With SLAAC</source>
        <translation>Mit SLAAC</translation>
    </message>
    <message>
        <source>cidr v6</source>
        <translation>subnet cidr v6</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>A router&apos;s next hop</source>
        <translation>Nächster Hop</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch static</translation>
    </message>
    <message>
        <source>Uploaded from a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>qcow2 iso glance</source>
        <translation>abbild qcow2 iso glance</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>A volume as it is now</source>
        <translation>Stand eines Volumes</translation>
    </message>
    <message>
        <source>backup copy</source>
        <translation>sicherung kopie backup</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credential</translation>
    </message>
    <message>
        <source>A login for a program</source>
        <translation>Zugang für Programme</translation>
    </message>
    <message>
        <source>application secret keystone</source>
        <translation>zugangsdaten application secret keystone</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>A fixed address</source>
        <translation>Feste Adresse</translation>
    </message>
    <message>
        <source>interface nic vip</source>
        <translation>schnittstelle interface nic vip</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>From another file</source>
        <translation>Aus anderer Datei</translation>
    </message>
    <message>
        <source>reuse include tier</source>
        <translation>module einbinden wiederverwenden include tier</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>A balancer&apos;s port</source>
        <translation>Port eines Balancers</translation>
    </message>
    <message>
        <source>frontend</source>
        <translation>frontend</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Behind a listener</source>
        <translation>Hinter einem Listener</translation>
    </message>
    <message>
        <source>backend balancer</source>
        <translation>backend balancer</translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation>Pool-Mitglied</translation>
    </message>
    <message>
        <source>Takes a pool&apos;s traffic</source>
        <translation>Empfängt Pool-Verkehr</translation>
    </message>
    <message>
        <source>target balancer</source>
        <translation>member ziel balancer</translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation>Health Monitor</translation>
    </message>
    <message>
        <source>Checks a pool</source>
        <translation>Prüft einen Pool</translation>
    </message>
    <message>
        <source>balancer</source>
        <translation>balancer</translation>
    </message>
    <message>
        <source>Existing network</source>
        <translation>Vorhandenes Netz</translation>
    </message>
    <message>
        <source>Used, never changed</source>
        <translation>Genutzt, nie geändert</translation>
    </message>
    <message>
        <source>lookup shared</source>
        <translation>netzwerk geteilt existing lookup shared</translation>
    </message>
    <message>
        <source>Put it on a router.</source>
        <translation>Auf einem Router ablegen.</translation>
    </message>
    <message>
        <source>Put it on a volume.</source>
        <translation>Auf einem Volume ablegen.</translation>
    </message>
    <message>
        <source>Put it on a server or a host.</source>
        <translation>Auf einem Server oder Host ablegen.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Connect it to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>Not all of it is built</source>
        <translation>Nicht vollständig gebaut</translation>
    </message>
    <message>
        <source>Data loss</source>
        <translation>Datenverlust</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 Schritt</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>existing</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Ein- oder ausblenden</translation>
    </message>
    <message>
        <source>The stack brings its own %1, and another is there already.</source>
        <translation>Der Stack bringt %1 mit, und dort liegt schon eine andere Datei dieses Namens.</translation>
    </message>
    <message>
        <source>Nothing was saved. Save the stack in another folder.</source>
        <translation>Nichts wurde gespeichert. Speichern Sie den Stack in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 ließ sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>Save the stack in a folder that you can write to.</source>
        <translation>Speichern Sie den Stack in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>The host that the step runs on</source>
        <translation>Der Host, auf dem der Schritt läuft</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>Blockiert durch %1</translation>
    </message>
    <message>
        <source>All its members</source>
        <translation>Alle Mitglieder</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Je eines</translation>
    </message>
    <message>
        <source>Of this file</source>
        <translation>Aus dieser Datei</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>Add a local</source>
        <translation>Local hinzufügen</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ausgabe hinzufügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation>„%1“ steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name here.</source>
        <translation>„%1“ ist hier als Name nicht möglich.</translation>
    </message>
    <message>
        <source>Start with a letter, and use letters, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Beginnen Sie mit einem Buchstaben, und verwenden Sie Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken.</source>
        <translation>„%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries</source>
        <translation>
            <numerusform>%n Eintrag löschen</numerusform>
            <numerusform>%n Einträge löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>replaces, loses data</source>
        <translation>ersetzt, Datenverlust</translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it, and its data is lost.</source>
        <translation>Einmal gebaut, wird das Objekt bei einer Änderung ersetzt, und seine Daten gehen verloren.</translation>
    </message>
    <message>
        <source>change replaces it</source>
        <translation>Änderung ersetzt</translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it.</source>
        <translation>Einmal gebaut, wird das Objekt bei einer Änderung ersetzt.</translation>
    </message>
    <message>
        <source>change loses data</source>
        <translation>Änderung: Datenverlust</translation>
    </message>
    <message>
        <source>Once it is built, a change loses data.</source>
        <translation>Ist das Objekt gebaut, gehen bei einer Änderung Daten verloren.</translation>
    </message>
    <message>
        <source>change causes outage</source>
        <translation>Änderung: Ausfall</translation>
    </message>
    <message>
        <source>Once it is built, a change causes an outage.</source>
        <translation>Ist das Objekt gebaut, verursacht eine Änderung einen Ausfall.</translation>
    </message>
    <message>
        <source>shrinking loses data</source>
        <translation>kleiner: Datenverlust</translation>
    </message>
    <message>
        <source>Its data is then lost.</source>
        <translation>Seine Daten gehen dann verloren.</translation>
    </message>
    <message>
        <source>No: the stack makes its own</source>
        <translation>Nein: selbst erstellen</translation>
    </message>
    <message>
        <source>deletes this one</source>
        <translation>löscht dieses</translation>
    </message>
    <message>
        <source>The next plan deletes the object that this stack made.</source>
        <translation>Der nächste Plan löscht das Objekt, das dieser Stack erstellt hat.</translation>
    </message>
    <message>
        <source>Choose or type one</source>
        <translation>Wählen oder eingeben</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>A value here is plain text in the file. The Values pane saves nothing.</source>
        <translation>Ein Wert hier steht im Klartext in der Datei. Der Bereich Werte speichert nichts.</translation>
    </message>
    <message>
        <source>No default</source>
        <translation>Kein Standard</translation>
    </message>
    <message>
        <source>Its default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>The stack has no variables. Add one in the outline.</source>
        <translation>Der Stack hat keine Variablen. Fügen Sie in der Gliederung eine hinzu.</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>eine Liste von %1</translation>
    </message>
    <message>
        <source>a map of %1</source>
        <translation>eine Map von %1</translation>
    </message>
    <message>
        <source>It has no outputs.</source>
        <translation>Es hat keine Ausgaben.</translation>
    </message>
    <message>
        <source>Outputs: %1</source>
        <translation>Ausgaben: %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Kept out of the file</source>
        <translation>Nicht in der Datei</translation>
    </message>
    <message>
        <source>It goes to a sensitive variable, whose value lasts until the file is closed.</source>
        <translation>Es kommt in eine vertrauliche Variable, deren Wert bis zum Schließen der Datei gilt.</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1, Element %2</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Weitere hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the YAML pane</source>
        <translation>
            <numerusform>%n weitere im YAML-Bereich</numerusform>
            <numerusform>%n weitere im YAML-Bereich</numerusform>
        </translation>
    </message>
    <message>
        <source>TCP %1 from anywhere</source>
        <translation>TCP %1 von überall</translation>
    </message>
    <message>
        <source>TCP %1 from this group</source>
        <translation>TCP %1 aus dieser Gruppe</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>HTTPS</source>
        <translation>HTTPS</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>ICMP from anywhere</source>
        <translation>ICMP von überall</translation>
    </message>
    <message>
        <source>All from this group</source>
        <translation>Alles aus dieser Gruppe</translation>
    </message>
    <message>
        <source>Any protocol</source>
        <translation>Jedes Protokoll</translation>
    </message>
    <message>
        <source>PostgreSQL</source>
        <translation>PostgreSQL</translation>
    </message>
    <message>
        <source>MySQL</source>
        <translation>MySQL</translation>
    </message>
    <message>
        <source>Remote desktop</source>
        <translation>Remotedesktop</translation>
    </message>
    <message>
        <source>Kubernetes API</source>
        <translation>Kubernetes-API</translation>
    </message>
    <message>
        <source>Another port</source>
        <translation>Anderer Port</translation>
    </message>
    <message>
        <source>Goes on when the host is back.</source>
        <translation>Fährt fort, wenn der Host wieder da ist.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Upload %1</source>
        <translation>%1 hochladen</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Wait for %1 %2</source>
        <translation>Auf %1 %2 warten</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Run commands</source>
        <translation>Befehle ausführen</translation>
    </message>
    <message>
        <source>Run a script file</source>
        <translation>Skriptdatei ausführen</translation>
    </message>
    <message>
        <source>Upload a file or folder</source>
        <translation>Datei oder Ordner hochladen</translation>
    </message>
    <message>
        <source>Write a file</source>
        <translation>Datei schreiben</translation>
    </message>
    <message>
        <source>Download a file</source>
        <translation>Datei herunterladen</translation>
    </message>
    <message>
        <source>Wait for a port</source>
        <translation>Auf Port warten</translation>
    </message>
    <message>
        <source>Wait for a file</source>
        <translation>Auf Datei warten</translation>
    </message>
    <message>
        <source>Wait for a socket</source>
        <translation>Auf Socket warten</translation>
    </message>
    <message>
        <source>Wait for a command to succeed</source>
        <translation>Auf Erfolg eines Befehls warten</translation>
    </message>
    <message>
        <source>Wait for a web address</source>
        <translation>Auf Webadresse warten</translation>
    </message>
    <message>
        <source>Run commands on this computer</source>
        <translation>Befehle auf diesem Rechner ausführen</translation>
    </message>
    <message>
        <source>here</source>
        <translation>lokal</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>Bereitgestellt</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>As the last run left it</source>
        <translation>Stand des letzten Laufs</translation>
    </message>
    <message>
        <source>Refreshed at %1</source>
        <translation>Aktualisiert um %1</translation>
    </message>
    <message>
        <source>Refreshed on %1</source>
        <translation>Aktualisiert am %1</translation>
    </message>
    <message>
        <source>TERMINAL names &quot;%1&quot;, which was not found.</source>
        <translation>TERMINAL nennt „%1“, was nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>Correct or unset it, then start the studio again.</source>
        <translation>Korrigieren oder entfernen Sie die Variable, und starten Sie das Studio neu.</translation>
    </message>
    <message>
        <source>No terminal emulator was found.</source>
        <translation>Es wurde kein Terminalemulator gefunden.</translation>
    </message>
    <message>
        <source>Install one such as kitty, or name yours in TERMINAL. In any terminal, &quot;stackwright ssh FILE ADDRESS&quot; does the same.</source>
        <translation>Installieren Sie einen wie kitty, oder nennen Sie Ihren in TERMINAL. In jedem Terminal bewirkt „stackwright ssh FILE ADDRESS“ dasselbe.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>The terminal runs the &quot;stackwright&quot; program, which belongs beside the studio.</source>
        <translation>Das Terminal führt das Programm „stackwright“ aus, das neben das Studio gehört.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Name another terminal emulator in TERMINAL.</source>
        <translation>Nennen Sie in TERMINAL einen anderen Terminalemulator.</translation>
    </message>
    <message>
        <source>The cloud to use; &quot;sandbox&quot; is simulated.</source>
        <translation>Die zu nutzende Cloud; „sandbox“ ist simuliert.</translation>
    </message>
    <message>
        <source>One of the file&apos;s environments.</source>
        <translation>Eine Umgebung der Datei.</translation>
    </message>
    <message>
        <source>Gives a variable a value. May be repeated.</source>
        <translation>Gibt einer Variable einen Wert. Wiederholbar.</translation>
    </message>
    <message>
        <source>A file of values. May be repeated.</source>
        <translation>Eine Datei mit Werten. Wiederholbar.</translation>
    </message>
    <message>
        <source>Where state is kept, in place of .stackwright beside the file.</source>
        <translation>Ort des States, anstelle von .stackwright neben der Datei.</translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.</source>
        <translation>OpenStack-Infrastruktur planen und beim Aufbau zusehen.</translation>
    </message>
    <message>
        <source>The stack file to open.</source>
        <translation>Die zu öffnende Stack-Datei.</translation>
    </message>
    <message>
        <source>Give one stack file at most.</source>
        <translation>Geben Sie höchstens eine Stack-Datei an.</translation>
    </message>
    <message>
        <source>--var needs a name and a value, as in --var servers=3.</source>
        <translation>--var braucht Name und Wert, wie in --var servers=3.</translation>
    </message>
    <message>
        <source>All that it needs is ready. It starts when another step makes room.</source>
        <translation>Alles Nötige ist bereit. Es beginnt, sobald ein anderer Schritt Platz macht.</translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n ausgelassen</numerusform>
            <numerusform>%n ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Blockiert durch</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>It blocked</source>
        <translation>Hat blockiert</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Defined at</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Laut Plan</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>Gebraucht von</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Runs here</source>
        <translation>Läuft lokal</translation>
    </message>
    <message>
        <source>Forces replacement</source>
        <translation>Erzwingt Ersetzen</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>3 waiting</comment>
        <translation>%1× %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n unverändert</numerusform>
            <numerusform>%n unverändert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>3 to create</comment>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Abbauen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Destroy on %1</source>
        <translation>Abbau auf %1</translation>
    </message>
    <message>
        <source>Apply on %1</source>
        <translation>Anwenden auf %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Past run</source>
        <translation>Früherer Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Keine Antwort</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n times</source>
        <translation>
            <numerusform>Einmal gesendet</numerusform>
            <numerusform>%n-mal gesendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polled %n times</source>
        <translation>
            <numerusform>Einmal abgefragt</numerusform>
            <numerusform>%n-mal abgefragt</numerusform>
        </translation>
    </message>
    <message>
        <source>Shared with others that waited</source>
        <translation>Mit anderen Wartenden geteilt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Creating</source>
        <translation>Wird erstellt</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Wird geändert</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Wird ersetzt</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Causes an outage</source>
        <translation>Verursacht einen Ausfall</translation>
    </message>
    <message>
        <source>Its data will be lost</source>
        <translation>Die Daten gehen verloren</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a state, then what it waits for or why</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a state, then its cause</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n created</source>
        <translation>
            <numerusform>%n erstellt</numerusform>
            <numerusform>%n erstellt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated</source>
        <translation>
            <numerusform>%n geändert</numerusform>
            <numerusform>%n geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n gelöscht</numerusform>
            <numerusform>%n gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>no change completed</source>
        <translation>keine Änderung abgeschlossen</translation>
    </message>
    <message>
        <source>&amp;New stack</source>
        <translation>&amp;Neuer Stack</translation>
    </message>
    <message>
        <source>Start from an empty canvas</source>
        <translation>Mit leerer Zeichenfläche beginnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Search commands and resources…</source>
        <translation>Befehle und Ressourcen &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Topology</source>
        <translation>&amp;Topologie</translation>
    </message>
    <message>
        <source>Draw the stack</source>
        <translation>Den Stack zeichnen</translation>
    </message>
    <message>
        <source>Ru&amp;n</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>The dependency graph, and a run&apos;s progress</source>
        <translation>Der Abhängigkeitsgraph und der Fortschritt eines Laufs</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>Show or hide the text</source>
        <translation>Den Text ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation>Eine Stack-Datei öffnen</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open an example on the simulated cloud</source>
        <translation>Ein Beispiel auf der simulierten Cloud öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Read the file and the list of clouds again</source>
        <translation>Die Datei und die Liste der Clouds neu lesen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Planen</translation>
    </message>
    <message>
        <source>Compare the file with the cloud, and change nothing</source>
        <translation>Die Datei mit der Cloud vergleichen, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Carry out the plan, and no more</source>
        <translation>Den Plan ausführen, und nicht mehr</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>Probe&amp;lauf</translation>
    </message>
    <message>
        <source>Play the plan on a simulated copy of the project, with its images, flavors and quotas</source>
        <translation>Den Plan auf einer simulierten Kopie des Projekts durchspielen, mit dessen Images, Flavors und Kontingenten</translation>
    </message>
    <message>
        <source>Rehearse with &amp;faults</source>
        <translation>Probelauf mit &amp;Fehlern</translation>
    </message>
    <message>
        <source>Rehearse while about one request in five fails</source>
        <translation>Probelauf, bei dem etwa jede fünfte Anfrage fehlschlägt</translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation>Fehlgeschlagenes &amp;wiederholen</translation>
    </message>
    <message>
        <source>Plan again, and go on if that is no more than what was approved</source>
        <translation>Erneut planen und fortfahren, wenn das nicht über das Freigegebene hinausgeht</translation>
    </message>
    <message>
        <source>Run the selection a&amp;gain</source>
        <translation>Auswahl erneut a&amp;usführen</translation>
    </message>
    <message>
        <source>Go on where the selected steps or installer stopped, or plan to run them once more</source>
        <translation>Weitermachen, wo die gewählten Schritte oder der Installer anhielten, oder ihre erneute Ausführung planen</translation>
    </message>
    <message>
        <source>Plan &amp;only the selection</source>
        <translation>&amp;Nur die Auswahl planen</translation>
    </message>
    <message>
        <source>Plan the selected resources and what they need, and leave the rest for later</source>
        <translation>Die gewählten Ressourcen und was sie brauchen planen; der Rest bleibt für später</translation>
    </message>
    <message>
        <source>Plan to rep&amp;lace the selection</source>
        <translation>&amp;Ersetzen der Auswahl planen</translation>
    </message>
    <message>
        <source>Plan to delete it and make it anew, although nothing calls for that</source>
        <translation>Löschen und Neuerstellen planen, obwohl nichts es erfordert</translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation>Rollout an&amp;halten</translation>
    </message>
    <message>
        <source>Let the members that are changing finish, and hold the rest</source>
        <translation>Die Mitglieder in Arbeit fertig werden lassen und den Rest zurückhalten</translation>
    </message>
    <message>
        <source>D&amp;iscard the plan</source>
        <translation>Plan &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>Stop cleanly; the next plan goes on from there</source>
        <translation>Sauber anhalten; der nächste Plan macht dort weiter</translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation>Ab&amp;bauen…</translation>
    </message>
    <message>
        <source>Plan to delete all that this stack made</source>
        <translation>Das Löschen von allem planen, was dieser Stack erstellt hat</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Reset panes</source>
        <translation>Bereiche &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;About Stackwright</source>
        <translation>Über &amp;Stackwright</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>With faults</source>
        <translation>Mit Fehlern</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Cannot write the example to %1: %2</source>
        <translation>Das Beispiel lässt sich nicht nach %1 schreiben: %2</translation>
    </message>
    <message>
        <source>Make that folder writable, or open a stack file of your own.</source>
        <translation>Machen Sie diesen Ordner beschreibbar, oder öffnen Sie eine eigene Stack-Datei.</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>Give values</source>
        <translation>Werte angeben</translation>
    </message>
    <message>
        <source>Show outputs</source>
        <translation>Ausgaben zeigen</translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation>Cloud wählen</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Erneut planen</translation>
    </message>
    <message>
        <source>Retry what failed</source>
        <translation>Fehlgeschlagenes wiederholen</translation>
    </message>
    <message>
        <source>Take over and plan</source>
        <translation>Übernehmen und planen</translation>
    </message>
    <message>
        <source>Recover the state</source>
        <translation>State wiederherstellen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>To plan, give a value for %1.</source>
        <translation>Geben Sie zum Planen einen Wert für %1 an.</translation>
    </message>
    <message>
        <source>Destroyed in %1: %2.</source>
        <translation>Abgebaut in %1: %2.</translation>
    </message>
    <message>
        <source>Applied in %1: %2.</source>
        <translation>Angewendet in %1: %2.</translation>
    </message>
    <message>
        <source>Cancelled after %1: %2.</source>
        <translation>Abgebrochen nach %1: %2.</translation>
    </message>
    <message>
        <source>Nothing is lost. The next plan goes on from here.</source>
        <translation>Nichts ist verloren. Der nächste Plan macht hier weiter.</translation>
    </message>
    <message>
        <source>Stopped after %1: %2 failed, %3 skipped, %4.</source>
        <translation>Angehalten nach %1: %2 fehlgeschlagen, %3 übersprungen, %4.</translation>
    </message>
    <message>
        <source>Nothing real was changed, and the plan still stands.</source>
        <translation>Nichts Echtes wurde geändert, und der Plan gilt weiter.</translation>
    </message>
    <message>
        <source>The rehearsal failed. %1</source>
        <translation>Der Probelauf ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The rehearsal was cancelled.</source>
        <translation>Der Probelauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The rehearsal succeeded: %1.</source>
        <translation>Der Probelauf war erfolgreich: %1.</translation>
    </message>
    <message>
        <source>The last destroy on %1 was interrupted after %2 of %3 changes.</source>
        <translation>Der letzte Abbau auf %1 wurde nach %2 von %3 Änderungen unterbrochen.</translation>
    </message>
    <message>
        <source>The last apply on %1 was interrupted after %2 of %3 changes.</source>
        <translation>Das letzte Anwenden auf %1 wurde nach %2 von %3 Änderungen unterbrochen.</translation>
    </message>
    <message>
        <source>Nothing is lost. Give any variables the values that it had, and Resume plans the rest.</source>
        <translation>Nichts ist verloren. Geben Sie den Variablen die damaligen Werte, dann plant Fortsetzen den Rest.</translation>
    </message>
    <message>
        <source>The state is rebuilt. Resources recovered: %1.</source>
        <translation>Der State ist wiederhergestellt. Ressourcen: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed in the cloud.</source>
        <translation>In der Cloud wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Not everything could be restored. Read Problems before you apply.</source>
        <translation>Nicht alles ließ sich wiederherstellen. Lesen Sie vor dem Anwenden den Bereich Probleme.</translation>
    </message>
    <message>
        <source>The work did not finish.</source>
        <translation>Die Arbeit wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Give this stack another name. Take over only if this file replaces the other one: what it lacks will be planned for deletion.</source>
        <translation>Geben Sie diesem Stack einen anderen Namen. Übernehmen Sie nur, wenn diese Datei die andere ersetzt: Was ihr fehlt, wird zum Löschen eingeplant.</translation>
    </message>
    <message>
        <source>If their state is lost, it can be rebuilt from their marks. If a colleague has it, use theirs.</source>
        <translation>Ist ihr State verloren, lässt er sich aus ihren Markierungen wiederherstellen. Hat ihn jemand im Team, verwenden Sie diesen.</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n errors.</source>
        <translation>
            <numerusform>Das ist der einzige Fehler.</numerusform>
            <numerusform>Das ist der erste von %n Fehlern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever can read this file can read &quot;%1&quot; of %2.</source>
        <translation>Wer diese Datei lesen kann, kann „%1“ von %2 lesen.</translation>
    </message>
    <message>
        <source>Move it to a sensitive variable, with the lock beside it in the inspector.</source>
        <translation>Verschieben Sie es in eine vertrauliche Variable, mit dem Schloss daneben im Inspektor.</translation>
    </message>
    <message>
        <source>It is for another stack, cloud or environment than the run that failed.</source>
        <translation>Er gilt für einen anderen Stack, eine andere Cloud oder Umgebung als der fehlgeschlagene Lauf.</translation>
    </message>
    <message>
        <source>It changes %1, which the failed run had not left unfinished.</source>
        <translation>Er ändert %1, was der fehlgeschlagene Lauf nicht unfertig gelassen hatte.</translation>
    </message>
    <message>
        <source>What it would do to %1 is not what was approved.</source>
        <translation>Was er mit %1 täte, wurde nicht freigegeben.</translation>
    </message>
    <message>
        <source>It causes an outage or a loss of data on %1 that was not approved.</source>
        <translation>Er verursacht bei %1 einen Ausfall oder Datenverlust, der nicht freigegeben wurde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 differs from what was approved.</source>
        <translation>„%1“ von %2 weicht vom Freigegebenen ab.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and replace %2</source>
        <translation>%1 löschen und %2 ersetzen</translation>
    </message>
    <message>
        <source>Delete 1 resource</source>
        <translation>1 Ressource löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>%n Ressource löschen</numerusform>
            <numerusform>%n Ressourcen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace 1 resource</source>
        <translation>1 Ressource ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n resources</source>
        <translation>
            <numerusform>%n Ressource ersetzen</numerusform>
            <numerusform>%n Ressourcen ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply 1 change</source>
        <translation>1 Änderung anwenden</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n changes</source>
        <translation>
            <numerusform>%n Änderung anwenden</numerusform>
            <numerusform>%n Änderungen anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Data will be lost on %1.</source>
        <translation>Bei %1 gehen Daten verloren.</translation>
    </message>
    <message>
        <source>Destroy the stack “%1”?</source>
        <translation>Den Stack „%1“ abbauen?</translation>
    </message>
    <message>
        <source>Apply this plan to “%1”?</source>
        <translation>Diesen Plan auf „%1“ anwenden?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Nothing will be deleted or replaced.</source>
        <translation>Nichts wird gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>There will be an outage on %1.</source>
        <translation>Bei %1 kommt es zu einem Ausfall.</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Zurück zum Plan</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot of each disk first</source>
        <translation>Zuerst einen &amp;Snapshot jeder Disk erstellen</translation>
    </message>
    <message>
        <source>A server&apos;s disk becomes an image, and a volume is copied to another. They count against your quota until you delete them.</source>
        <translation>Aus der Disk eines Servers wird ein Image, ein Volume wird kopiert. Die Kopien zählen zu Ihrem Kontingent, bis Sie sie löschen.</translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation>Dies ist eine Produktionsumgebung.</translation>
    </message>
    <message>
        <source>Cancel the run on “%1” and close?</source>
        <translation>Den Lauf für „%1“ abbrechen und schließen?</translation>
    </message>
    <message>
        <source>The window closes once the run has stopped cleanly. What is finished stays, and the next plan goes on from there.</source>
        <translation>Das Fenster schließt sich, sobald der Lauf sauber angehalten hat. Fertiges bleibt, und der nächste Plan macht dort weiter.</translation>
    </message>
    <message>
        <source>Cancel the run and close</source>
        <translation>Lauf abbrechen und schließen</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Empty stack</source>
        <translation>Leerer Stack</translation>
    </message>
    <message>
        <source>Draw your own from the palette</source>
        <translation>Selbst aus der Palette zeichnen</translation>
    </message>
    <message>
        <source>One server</source>
        <translation>Ein Server</translation>
    </message>
    <message>
        <source>With a network, a router and a public address</source>
        <translation>Mit Netzwerk, Router und öffentlicher Adresse</translation>
    </message>
    <message>
        <source>Behind a bastion</source>
        <translation>Hinter einer Bastion</translation>
    </message>
    <message>
        <source>A private network that only one host can reach</source>
        <translation>Ein privates Netz, das nur ein Host erreicht</translation>
    </message>
    <message>
        <source>Web and database</source>
        <translation>Web und Datenbank</translation>
    </message>
    <message>
        <source>Two web servers, and a database on a volume</source>
        <translation>Zwei Webserver, eine Datenbank auf einem Volume</translation>
    </message>
    <message>
        <source>Load-balanced shop</source>
        <translation>Shop mit Load Balancer</translation>
    </message>
    <message>
        <source>A web tier, a protected database and two environments</source>
        <translation>Webserver, geschützte Datenbank, zwei Umgebungen</translation>
    </message>
    <message>
        <source>A server with Docker, ready for your client over TLS</source>
        <translation>Ein Server mit Docker, über TLS erreichbar</translation>
    </message>
    <message>
        <source>A control plane and two workers, with a kubeconfig</source>
        <translation>Control Plane und zwei Worker, mit kubeconfig</translation>
    </message>
    <message>
        <source>(known after apply)</source>
        <translation>(erst nach dem Anwenden bekannt)</translation>
    </message>
    <message>
        <source>en, de or fr, in place of the locale&apos;s language</source>
        <translation>en, de oder fr, anstelle der Sprache der Locale</translation>
    </message>
    <message>
        <source>Imported from the project %1.</source>
        <translation>Aus dem Projekt %1 importiert.</translation>
    </message>
    <message>
        <source>The first apply adopts these objects. From then on this stack changes and destroys them, and the lines with &quot;adopt&quot; can go.</source>
        <translation>Das erste Anwenden übernimmt diese Objekte. Danach ändert und löscht dieser Stack sie, und die Zeilen mit „adopt“ können entfallen.</translation>
    </message>
    <message>
        <source>The cloud does not tell a server&apos;s user data. Add it before that apply: later it would replace the server.</source>
        <translation>Die Cloud verrät die User-Data eines Servers nicht. Ergänzen Sie sie vor diesem Anwenden: Später würde das den Server ersetzen.</translation>
    </message>
    <message>
        <source>The project holds objects of a stack named &quot;%1&quot; already</source>
        <translation>Das Projekt enthält schon Objekte eines Stacks namens „%1“</translation>
    </message>
    <message>
        <source>Choose another name. If it is that stack whose state is lost, use &quot;stackwright state recover&quot;.</source>
        <translation>Wählen Sie einen anderen Namen. Ist es dieser Stack und sein State verloren, nutzen Sie „stackwright state recover“.</translation>
    </message>
    <message>
        <source>Nothing is chosen to be imported</source>
        <translation>Zum Importieren ist nichts ausgewählt</translation>
    </message>
    <message>
        <source>Choose at least one of the project&apos;s objects.</source>
        <translation>Wählen Sie mindestens ein Objekt des Projekts.</translation>
    </message>
    <message>
        <source>Your application credentials are not imported</source>
        <translation>Ihre Application Credentials werden nicht importiert</translation>
    </message>
    <message>
        <source>They are logins of yours, and the cloud does not tell their secrets.</source>
        <translation>Sie sind Ihre Zugänge, und die Cloud verrät ihre Secrets nicht.</translation>
    </message>
    <message>
        <source>It names an address group, which a stack cannot.</source>
        <translation>Sie nennt eine Adressgruppe, was ein Stack nicht kann.</translation>
    </message>
    <message>
        <source>You cannot see the %1 %2 that it names.</source>
        <translation>Es nennt %1 %2, was Sie nicht sehen können.</translation>
    </message>
    <message>
        <source>It seems to hold a secret, which is not copied. It stays as it is in the cloud.</source>
        <translation>Es scheint ein Secret zu enthalten, das nicht kopiert wird. In der Cloud bleibt es, wie es ist.</translation>
    </message>
    <message>
        <source>It is in %1. Import it once it is at rest.</source>
        <translation>Es ist im Status %1. Importieren Sie es, sobald es zur Ruhe gekommen ist.</translation>
    </message>
    <message>
        <source>Its ports could not be listed.</source>
        <translation>Seine Ports ließen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>Its boot volume could not be read.</source>
        <translation>Sein Boot-Volume ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>Es wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>It is in %1, so a plan would replace it. Mend it or delete it.</source>
        <translation>Es ist im Status %1, daher würde ein Plan es ersetzen. Reparieren oder löschen Sie es.</translation>
    </message>
    <message>
        <source>A stack uploads an image from a file, and this one has none here. What uses it names it.</source>
        <translation>Ein Stack lädt ein Image aus einer Datei hoch, und dieses hat hier keine. Was es nutzt, nennt es beim Namen.</translation>
    </message>
    <message>
        <source>rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; manages it. Let that one forget it first.</source>
        <translation>Der Stack „%1“ verwaltet es. Lassen Sie jenen es zuerst vergessen.</translation>
    </message>
    <message>
        <source>Kubernetes manages it.</source>
        <translation>Kubernetes verwaltet es.</translation>
    </message>
    <message>
        <source>It is in use by %1.</source>
        <translation>Es wird von %1 genutzt.</translation>
    </message>
    <message>
        <source>Other projects may use it.</source>
        <translation>Andere Projekte nutzen es vielleicht.</translation>
    </message>
    <message>
        <source>Only the rules that were added to it are taken.</source>
        <translation>Nur die hinzugefügten Regeln werden übernommen.</translation>
    </message>
    <message>
        <source>It belongs to you, so your other projects may use it too.</source>
        <translation>Es gehört Ihnen, daher nutzen es vielleicht auch Ihre anderen Projekte.</translation>
    </message>
    <message>
        <source>By its name, a Heat stack may manage it.</source>
        <translation>Dem Namen nach verwaltet es vielleicht ein Heat-Stack.</translation>
    </message>
    <message>
        <source>It may hold secrets, so it is not copied. A replacement would start without it.</source>
        <translation>Es kann Secrets enthalten und wird daher nicht kopiert. Ein Ersatz würde ohne es starten.</translation>
    </message>
    <message>
        <source>The cloud no longer lists this image. A replacement may need another.</source>
        <translation>Die Cloud führt dieses Image nicht mehr. Ein Ersatz braucht vielleicht ein anderes.</translation>
    </message>
    <message>
        <source>A stack has no field for it. It stays as it is, but a replacement would not have it.</source>
        <translation>Ein Stack hat kein Feld dafür. Es bleibt, wie es ist, aber ein Ersatz hätte es nicht.</translation>
    </message>
    <message>
        <source>What has &quot;existing&quot; is only looked up, and never changed.</source>
        <translation>Was „existing“ hat, wird nur nachgeschlagen und nie geändert.</translation>
    </message>
    <message>
        <source>Line %1 starts with //, but a comment starts with #.</source>
        <translation>Zeile %1 beginnt mit //, aber ein Kommentar beginnt mit #.</translation>
    </message>
    <message>
        <source>The import goes on without that.</source>
        <translation>Der Import geht ohne das weiter.</translation>
    </message>
    <message>
        <source>None could be listed: %1</source>
        <translation>Auflisten war nicht möglich: %1</translation>
    </message>
    <message>
        <source>Import only this; may be repeated</source>
        <translation>Nur dies importieren; wiederholbar</translation>
    </message>
    <message>
        <source>Do not import this; may be repeated</source>
        <translation>Dies nicht importieren; wiederholbar</translation>
    </message>
    <message>
        <source>Also import what another stack or tool manages</source>
        <translation>Auch von anderen Verwaltetes importieren</translation>
    </message>
    <message>
        <source>The project has nothing to import that matches &quot;%1&quot;</source>
        <translation>Das Projekt hat nichts zu importieren, was zu „%1“ passt</translation>
    </message>
    <message>
        <source>Give a kind, a name, an ID, KIND:NAME, or a name with * in it. The kinds: %1.</source>
        <translation>Geben Sie eine Art, einen Namen, eine ID, KIND:NAME oder einen Namen mit * an. Die Arten: %1.</translation>
    </message>
    <message>
        <source>Chosen: %1 of %2. To switch some, type numbers (2 5-8), kinds, names, &quot;all&quot; or &quot;none&quot;.</source>
        <translation>Gewählt: %1 von %2. Zum Umschalten geben Sie Nummern (2 5-8), Arten, Namen, „all“ oder „none“ ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list.</source>
        <translation>„%1“ steht nicht in der Liste.</translation>
    </message>
    <message>
        <source>Switch, or press Enter to write the file: </source>
        <translation>Umschalten, oder Enter zum Schreiben der Datei: </translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation>Abgebrochen; nichts wurde geschrieben</translation>
    </message>
    <message>
        <source>All that there is to import is best left as it is</source>
        <translation>Alles Importierbare bleibt besser, wie es ist</translation>
    </message>
    <message>
        <source>To take what others manage all the same, add --all.</source>
        <translation>Um trotzdem zu übernehmen, was andere verwalten, ergänzen Sie --all.</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Projekt wird gelesen</translation>
    </message>
    <message>
        <source>Check that this is the cloud, project and region that you mean.</source>
        <translation>Prüfen Sie, ob Cloud, Projekt und Region die richtigen sind.</translation>
    </message>
    <message>
        <source>Nothing to import was found in the project %1</source>
        <translation>Im Projekt %1 wurde nichts zum Importieren gefunden</translation>
    </message>
    <message>
        <source>Make a stack file of what a project holds</source>
        <translation>Eine Stack-Datei aus dem Bestand eines Projekts erstellen</translation>
    </message>
    <message>
        <source>It changes nothing; the first apply adopts the objects. On a terminal it asks
which to take. WHAT is a kind, a name, an ID, KIND:NAME, or a name with *.</source>
        <translation>Ändert nichts; das erste apply übernimmt die Objekte. Im Terminal wird gefragt,
welche. WHAT ist eine Art, ein Name, eine ID, KIND:NAME oder ein Name mit *.</translation>
    </message>
    <message>
        <source>They are checked for this export&apos;s values, and not written.</source>
        <translation>Sie werden für die Werte dieses Exports geprüft, aber nicht geschrieben.</translation>
    </message>
    <message>
        <source>Heat cannot say this rule for any protocol. Write one for each protocol.</source>
        <translation>Heat kann diese Regel nicht für beliebige Protokolle ausdrücken. Schreiben Sie eine je Protokoll.</translation>
    </message>
    <message>
        <source>%1 does not meet its precondition.</source>
        <translation>%1 erfüllt seine Vorbedingung nicht.</translation>
    </message>
    <message>
        <source>Change the values that the condition reads.</source>
        <translation>Ändern Sie die Werte, die die Bedingung liest.</translation>
    </message>
    <message>
        <source>A precondition of &quot;%1&quot; rests on what is not built yet, so this plan cannot check it.</source>
        <translation>Eine Vorbedingung von „%1“ beruht auf noch nicht Gebautem, daher kann dieser Plan sie nicht prüfen.</translation>
    </message>
    <message>
        <source>The next plan checks it.</source>
        <translation>Der nächste Plan prüft sie.</translation>
    </message>
    <message>
        <source>A policy with the action %1 has no &quot;%2&quot;.</source>
        <translation>Eine Richtlinie mit der Aktion %1 hat kein „%2“.</translation>
    </message>
    <message>
        <source>Remove it, or change &quot;action&quot;.</source>
        <translation>Entfernen Sie es, oder ändern Sie „action“.</translation>
    </message>
    <message>
        <source>%1 is not the status of a redirect.</source>
        <translation>%1 ist kein Status einer Umleitung.</translation>
    </message>
    <message>
        <source>Use 301, 302, 303, 307 or 308.</source>
        <translation>Verwenden Sie 301, 302, 303, 307 oder 308.</translation>
    </message>
    <message>
        <source>A rule of the type %1 has no &quot;key&quot;.</source>
        <translation>Eine Regel des Typs %1 hat kein „key“.</translation>
    </message>
    <message>
        <source>Set &quot;protocol&quot; to tcp or udp, or remove &quot;%1&quot;.</source>
        <translation>Setzen Sie „protocol“ auf tcp oder udp, oder entfernen Sie „%1“.</translation>
    </message>
    <message>
        <source>The range is not of the rule&apos;s IP version.</source>
        <translation>Der Bereich passt nicht zur IP-Version der Regel.</translation>
    </message>
    <message>
        <source>Write one rule for IPv4 and one for IPv6.</source>
        <translation>Schreiben Sie eine Regel für IPv4 und eine für IPv6.</translation>
    </message>
    <message>
        <source>There is no IP version 5.</source>
        <translation>Es gibt keine IP-Version 5.</translation>
    </message>
    <message>
        <source>Use 4 or 6.</source>
        <translation>Verwenden Sie 4 oder 6.</translation>
    </message>
    <message>
        <source>An earlier run left it unfinished.</source>
        <translation>Ein früherer Lauf hat es unfertig hinterlassen.</translation>
    </message>
    <message>
        <source>Check the cloud and the environment, or export without import blocks.</source>
        <translation>Prüfen Sie Cloud und Umgebung, oder exportieren Sie ohne import-Blöcke.</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another path for the result.</source>
        <translation>Nichts wurde geschrieben. Wählen Sie einen anderen Pfad für das Ergebnis.</translation>
    </message>
    <message>
        <source>Choose a path in a folder that you may write to.</source>
        <translation>Wählen Sie einen Pfad in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This cloud&apos;s Neutron has no firewall extension (FWaaS v2).</source>
        <translation>Das Neutron dieser Cloud hat keine Firewall-Erweiterung (FWaaS v2).</translation>
    </message>
    <message>
        <source>Filter with a security_group, or ask the cloud&apos;s operator.</source>
        <translation>Filtern Sie mit einer security_group, oder fragen Sie den Betreiber der Cloud.</translation>
    </message>
    <message>
        <source>A volume of the type %1 can be attached to only one server at a time.</source>
        <translation>Ein Volume des Typs %1 kann nur an einen Server zugleich angehängt werden.</translation>
    </message>
    <message>
        <source>Set &quot;volume_type&quot; to one that allows several, or remove &quot;multiattach&quot;. These do: openstack volume type list --multiattach</source>
        <translation>Setzen Sie „volume_type“ auf einen Typ, der mehrere erlaubt, oder entfernen Sie „multiattach“. Solche Typen zeigt: openstack volume type list --multiattach</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, with commas between them</extracomment>
        <translation>j,ja</translation>
    </message>
    <message>
        <source>Conditions without which nothing is planned.</source>
        <translation>Bedingungen, ohne die nichts geplant wird.</translation>
    </message>
    <message>
        <source>This state lists no object, so all would be built anew.</source>
        <translation>Dieser State nennt kein Objekt, daher würde alles neu gebaut.</translation>
    </message>
    <message>
        <source>Check the workspace that it is from, or import without a state.</source>
        <translation>Prüfen Sie, aus welchem Workspace er stammt, oder importieren Sie ohne State.</translation>
    </message>
    <message>
        <source>waiting for another change to the volume or its server</source>
        <translation>wartet auf eine andere Änderung am Volume oder an seinem Server</translation>
    </message>
    <message>
        <source>its volume %1 is %2</source>
        <translation>Volume %1 ist %2</translation>
    </message>
    <message>
        <source>Its volume %1 is in %2, so this change would leave the server in ERROR.</source>
        <translation>Sein Volume %1 ist im Status %2; nach dieser Änderung bliebe der Server in ERROR.</translation>
    </message>
    <message>
        <source>waiting for a change to one of its volumes</source>
        <translation>wartet auf eine Änderung an einem seiner Volumes</translation>
    </message>
    <message>
        <source>waiting for a change to its server</source>
        <translation>wartet auf eine Änderung an seinem Server</translation>
    </message>
    <message>
        <source>The volume %1 cannot grow while its server %2 is shelved.</source>
        <translation>Das Volume %1 kann nicht wachsen, solange sein Server %2 zurückgestellt (shelved) ist.</translation>
    </message>
    <message>
        <source>Set &quot;power_state: active&quot; on the server, or unshelve it, then apply again.</source>
        <translation>Setzen Sie „power_state: active“ am Server oder holen Sie ihn mit unshelve zurück, und wenden Sie dann erneut an.</translation>
    </message>
    <message>
        <source>The server %1 is deleted, but the cloud keeps it for a while, with its ports and volumes.</source>
        <translation>Der Server %1 ist gelöscht, aber die Cloud behält ihn eine Weile, samt Ports und Volumes.</translation>
    </message>
    <message>
        <source>Bring it back with &quot;openstack server restore %1&quot;, or end it with &quot;openstack server delete --force %1&quot;. Then plan again.</source>
        <translation>Holen Sie ihn mit „openstack server restore %1“ zurück, oder löschen Sie ihn mit „openstack server delete --force %1“ endgültig. Planen Sie dann erneut.</translation>
    </message>
    <message>
        <source>Cinder accepted the delete of the %1 %2, but has kept it.</source>
        <translation>Cinder hat das Löschen von %1 %2 angenommen, aber nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Its storage still needs it, often for volumes that were made from it. Delete those and run again, or set &quot;keep: true&quot; on it.</source>
        <translation>Der Speicher braucht das Objekt noch, oft für Volumes, die daraus erstellt wurden. Löschen Sie diese und starten Sie erneut, oder setzen Sie dafür „keep: true“.</translation>
    </message>
    <message>
        <source>%1 turns us away for now</source>
        <translation>%1 weist uns vorerst ab</translation>
    </message>
    <message>
        <source>Its sshd does so after failed logins from one address, for up to ten minutes, and when too many log in at once. See PerSourcePenalties and MaxStartups in its sshd_config.</source>
        <translation>Sein sshd tut das nach fehlgeschlagenen Anmeldungen von einer Adresse, bis zu zehn Minuten lang, und wenn sich zu viele zugleich anmelden. Siehe PerSourcePenalties und MaxStartups in seiner sshd_config.</translation>
    </message>
    <message>
        <source>Put it on a listener for HTTP or TERMINATED_HTTPS.</source>
        <translation>Auf einem Listener für HTTP oder TERMINATED_HTTPS ablegen.</translation>
    </message>
    <message>
        <source>Put it on an L7 policy.</source>
        <translation>Auf einer L7-Richtlinie ablegen.</translation>
    </message>
    <message>
        <source>L7 policy</source>
        <translation>L7-Richtlinie</translation>
    </message>
    <message>
        <source>Redirects or refuses</source>
        <translation>Leitet um oder lehnt ab</translation>
    </message>
    <message>
        <source>L7 rule</source>
        <translation>L7-Regel</translation>
    </message>
    <message>
        <source>A policy&apos;s condition</source>
        <translation>Eine Bedingung dafür</translation>
    </message>
    <message>
        <source>Firewall group</source>
        <translation>Firewall-Gruppe</translation>
    </message>
    <message>
        <source>On a router&apos;s ports</source>
        <translation>An Ports eines Routers</translation>
    </message>
    <message>
        <source>Firewall policy</source>
        <translation>Firewall-Richtlinie</translation>
    </message>
    <message>
        <source>Rules in order</source>
        <translation>Regeln der Reihe nach</translation>
    </message>
    <message>
        <source>Firewall rule</source>
        <translation>Firewall-Regel</translation>
    </message>
    <message>
        <source>Allows or denies</source>
        <translation>Erlaubt oder sperrt</translation>
    </message>
    <message>
        <source>Header or cookie</source>
        <translation>Header oder Cookie</translation>
    </message>
    <message>
        <source>The state is up to date. Nothing was created, changed or deleted.</source>
        <translation>Der State ist aktuell. Nichts wurde erstellt, geändert oder gelöscht.</translation>
    </message>
    <message>
        <source>Plan again to sign in.</source>
        <translation>Planen Sie erneut, um sich anzumelden.</translation>
    </message>
</context>
<context>
    <name>sw::ActivityPane</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Each step of a run is logged here.</source>
        <translation>Jeder Schritt eines Laufs wird hier protokolliert.</translation>
    </message>
</context>
<context>
    <name>sw::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>sw::CanvasCommands</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy as YAML</source>
        <translation>Als YAML &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Co&amp;nnect to…</source>
        <translation>Ver&amp;binden mit…</translation>
    </message>
    <message>
        <source>D&amp;isconnect from…</source>
        <translation>&amp;Trennen von…</translation>
    </message>
    <message>
        <source>&amp;Go inside the module</source>
        <translation>&amp;Modul öffnen</translation>
    </message>
    <message>
        <source>&amp;Arrange automatically</source>
        <translation>&amp;Automatisch anordnen</translation>
    </message>
    <message>
        <source>E&amp;xport the picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the picture as SVG, PNG or PDF</source>
        <translation>Das Bild als SVG, PNG oder PDF exportieren</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Delete %1 from the file?</source>
        <translation>%1 aus der Datei löschen?</translation>
    </message>
    <message>
        <source>Links to it are removed. An expression that mentions it stays, and shows as a problem. The cloud changes only when you apply.</source>
        <translation>Verbindungen dorthin werden entfernt. Ein Ausdruck, der es nennt, bleibt und erscheint als Problem. Die Cloud ändert sich erst beim Anwenden.</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Genutzt von %1.</translation>
    </message>
    <message>
        <source>Delete from the file</source>
        <translation>Aus der Datei löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Nothing here can be connected to it</source>
        <translation>Hier lässt sich nichts damit verbinden</translation>
    </message>
    <message>
        <source>It has no links</source>
        <translation>Keine Verbindungen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>sw::ChoiceList</name>
    <message>
        <source>Choices for %1</source>
        <translation>Auswahl für %1</translation>
    </message>
</context>
<context>
    <name>sw::CloudAccounts</name>
    <message>
        <source>&amp;Manage clouds…</source>
        <translation>Clouds &amp;verwalten…</translation>
    </message>
    <message>
        <source>Add, import, test and choose clouds</source>
        <translation>Clouds hinzufügen, importieren, testen und wählen</translation>
    </message>
    <message>
        <source>&amp;Sign in</source>
        <translation>&amp;Anmelden</translation>
    </message>
    <message>
        <source>Give the password or passcode of the chosen cloud</source>
        <translation>Passwort oder Einmalcode der gewählten Cloud eingeben</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>Bei %1 angemeldet.</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>Anmeldung bei %1…</translation>
    </message>
</context>
<context>
    <name>sw::CloudForm</name>
    <message>
        <source>What --cloud and stack files call it</source>
        <translation>Der Name für --cloud und Stack-Dateien</translation>
    </message>
    <message>
        <source>The current code of your authenticator</source>
        <translation>Der aktuelle Code Ihres Authenticators</translation>
    </message>
    <message>
        <source>Only for a private certificate authority</source>
        <translation>Nur für eine private CA</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Do not check certificates (unsafe)</source>
        <translation>Zertifikate nicht prüfen (unsicher)</translation>
    </message>
    <message>
        <source>Browse for a CA file</source>
        <translation>Eine CA-Datei suchen</translation>
    </message>
    <message>
        <source>The user&apos;s domain</source>
        <translation>Die Domain des Benutzers</translation>
    </message>
    <message>
        <source>The project&apos;s domain</source>
        <translation>Die Domain des Projekts</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Identity URL</source>
        <translation>Identity-URL</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation>Credential-ID</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Einmalcode</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation>Application Credential</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Passcode only</source>
        <translation>Nur Einmalcode</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Goes to the system keychain; leave empty to be asked</source>
        <translation>Für den Schlüsselbund; leer: wird abgefragt</translation>
    </message>
    <message>
        <source>Not configured; you will be asked</source>
        <translation>Nicht konfiguriert; wird abgefragt</translation>
    </message>
    <message>
        <source>As configured</source>
        <translation>Wie konfiguriert</translation>
    </message>
    <message>
        <source>Leave empty to keep it as it is</source>
        <translation>Leer lassen, um es beizubehalten</translation>
    </message>
    <message>
        <source>Enter it again: the address or the user has changed</source>
        <translation>Erneut eingeben: Adresse oder Benutzer geändert</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>Test the connection to list them</source>
        <translation>Verbindung testen, um sie aufzulisten</translation>
    </message>
    <message>
        <source>With http://, anyone on the way can read your secret.</source>
        <translation>Mit http:// kann jeder auf dem Übertragungsweg Ihr Secret lesen.</translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3. The dashboard lists it under API Access, as Identity.</source>
        <translation>Schreiben Sie sie wie https://cloud.example.com:5000/v3. Das Dashboard nennt sie unter API-Zugriff als Identity.</translation>
    </message>
    <message>
        <source>Give the credential&apos;s ID.</source>
        <translation>Geben Sie die ID des Credentials an.</translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation>Geben Sie Ihren Benutzernamen an.</translation>
    </message>
    <message>
        <source>Give the file&apos;s whole path.</source>
        <translation>Geben Sie den vollständigen Pfad der Datei an.</translation>
    </message>
    <message>
        <source>Choose a CA file</source>
        <translation>CA-Datei wählen</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer);;All files (*)</source>
        <translation>Zertifikate (*.pem *.crt *.cer);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>sw::CloudPage</name>
    <message>
        <source>Choose one from the Project list.</source>
        <translation>Wählen Sie eines aus der Liste Projekt.</translation>
    </message>
    <message>
        <source>Choose one from the Region list.</source>
        <translation>Wählen Sie eine aus der Liste Region.</translation>
    </message>
    <message>
        <source>Enter it above, and test again.</source>
        <translation>Geben Sie es oben ein, und testen Sie erneut.</translation>
    </message>
    <message>
        <source>Enter your authenticator&apos;s current code above, and test again.</source>
        <translation>Geben Sie oben den aktuellen Code Ihres Authenticators ein, und testen Sie erneut.</translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, choose its CA file.</source>
        <translation>Prüfen Sie den Hostnamen. Für eine private CA wählen Sie deren CA-Datei.</translation>
    </message>
    <message>
        <source>Choose a CA file of certificates in PEM format.</source>
        <translation>Wählen Sie eine CA-Datei mit Zertifikaten im PEM-Format.</translation>
    </message>
    <message>
        <source>Give the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation>Geben Sie den Identity-Endpunkt an, nicht das Dashboard. Er endet oft auf :5000/v3 oder /identity/v3.</translation>
    </message>
    <message>
        <source>Saved for the studio and the command line</source>
        <translation>Für Studio und Kommandozeile gespeichert</translation>
    </message>
    <message>
        <source>Read-only, from the OS_* variables</source>
        <translation>Schreibgeschützt, aus den OS_*-Variablen</translation>
    </message>
    <message>
        <source>Read-only, from %1</source>
        <translation>Schreibgeschützt, aus %1</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Edit a co&amp;py</source>
        <translation>&amp;Kopie bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Use this cloud</source>
        <translation>Cloud &amp;verwenden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing real is made, and no connection is opened.</source>
        <translation>Nichts Echtes wird erstellt, und keine Verbindung wird geöffnet.</translation>
    </message>
    <message>
        <source>Use it to try a stack, or to rehearse a change.</source>
        <translation>Damit probieren Sie einen Stack aus oder proben eine Änderung.</translation>
    </message>
    <message>
        <source>An imitation of OpenStack inside this program</source>
        <translation>Eine Nachbildung von OpenStack in diesem Programm</translation>
    </message>
    <message>
        <source>The saved cloud &quot;%1&quot; is used in place of this one.</source>
        <translation>Statt dieser wird die gespeicherte Cloud „%1“ verwendet.</translation>
    </message>
    <message>
        <source>To use this one, rename or remove the saved one.</source>
        <translation>Um diese zu verwenden, benennen Sie die gespeicherte um oder entfernen sie.</translation>
    </message>
    <message>
        <source>Add a cloud</source>
        <translation>Cloud hinzufügen</translation>
    </message>
    <message>
        <source>Fill in the form, or import the file that your dashboard offers</source>
        <translation>Formular ausfüllen oder die Datei aus Ihrem Dashboard importieren</translation>
    </message>
    <message>
        <source>Check the settings, test them, and save</source>
        <translation>Einstellungen prüfen, testen und speichern</translation>
    </message>
    <message>
        <source>Signing in at %1…</source>
        <translation>Anmeldung bei %1…</translation>
    </message>
    <message>
        <source>Signed in. Now choose a project.</source>
        <translation>Angemeldet. Wählen Sie nun ein Projekt.</translation>
    </message>
    <message>
        <source>Signed in. Now choose a region.</source>
        <translation>Angemeldet. Wählen Sie nun eine Region.</translation>
    </message>
    <message>
        <source>Signed in, but no service answered</source>
        <translation>Angemeldet, aber kein Dienst hat geantwortet</translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation>Antwort von %1</translation>
    </message>
    <message>
        <source>Connected as %1 to the project %2</source>
        <translation>Als %1 mit dem Projekt %2 verbunden</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>sw::CloudsDialog</name>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Remove this cloud</source>
        <translation>Diese Cloud entfernen</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Clouds</translation>
    </message>
    <message>
        <source>Reading your clouds…</source>
        <translation>Ihre Clouds werden gelesen…</translation>
    </message>
    <message>
        <source>Saved. The command line can use it too, with --cloud %1</source>
        <translation>Gespeichert. Auch die Kommandozeile kann sie nutzen, mit --cloud %1</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importiert.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>From a clouds.yaml, or a dashboard&apos;s openrc file</source>
        <translation>Aus einer clouds.yaml oder der openrc-Datei eines Dashboards</translation>
    </message>
    <message>
        <source>Discard the changes to this cloud?</source>
        <translation>Die Änderungen an dieser Cloud verwerfen?</translation>
    </message>
    <message>
        <source>What you have entered has not been saved.</source>
        <translation>Ihre Eingaben sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Import clouds</source>
        <translation>Clouds importieren</translation>
    </message>
    <message>
        <source>clouds.yaml and openrc files (*.yaml *.yml *.json *.sh *rc);;All files (*)</source>
        <translation>clouds.yaml- und openrc-Dateien (*.yaml *.yml *.json *.sh *rc);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove the cloud &quot;%1&quot;?</source>
        <translation>Die Cloud „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Its settings and its secret are deleted from this computer. Nothing in the cloud changes.</source>
        <translation>Ihre Einstellungen und ihr Secret werden von diesem Rechner gelöscht. In der Cloud ändert sich nichts.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The cloud &quot;%1&quot; was removed, with its secret.</source>
        <translation>Die Cloud „%1“ wurde samt Secret entfernt.</translation>
    </message>
</context>
<context>
    <name>sw::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>sw::ConsoleLog</name>
    <message>
        <source>Console log of %1</source>
        <translation>Konsolenprotokoll von %1</translation>
    </message>
    <message>
        <source>on %1, up to the last %2 lines</source>
        <translation>auf %1, bis zu den letzten %2 Zeilen</translation>
    </message>
    <message>
        <source>Console log</source>
        <translation>Konsolenprotokoll</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Reading the console log…</source>
        <translation>Konsolenprotokoll wird gelesen…</translation>
    </message>
    <message>
        <source>The server has written nothing to its console.</source>
        <translation>Der Server hat nichts auf seine Konsole geschrieben.</translation>
    </message>
</context>
<context>
    <name>sw::ConversionDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Wird konvertiert…</translation>
    </message>
    <message>
        <source>%1 is open, with unsaved edits</source>
        <translation>%1 ist geöffnet und hat ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another path for the result.</source>
        <translation>Nichts wurde geschrieben. Wählen Sie einen anderen Pfad für das Ergebnis.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n files?</source>
        <translation>
            <numerusform>%n Datei ersetzen?</numerusform>
            <numerusform>%n Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is there already, and what it holds will be lost.</source>
        <translation>Die Datei existiert bereits, und ihr Inhalt geht verloren.</translation>
    </message>
    <message>
        <source>They are there already, and what they hold will be lost.</source>
        <translation>Sie existieren bereits, und ihr Inhalt geht verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>sw::ConvertFlow</name>
    <message>
        <source>&amp;Import files…</source>
        <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
        <source>From Terraform, OpenTofu, Heat or RKE</source>
        <translation>Aus Terraform, OpenTofu, Heat oder RKE</translation>
    </message>
    <message>
        <source>Import a live &amp;project…</source>
        <translation>Live-&amp;Projekt importieren…</translation>
    </message>
    <message>
        <source>Take over what a cloud already holds</source>
        <translation>Übernehmen, was eine Cloud schon enthält</translation>
    </message>
    <message>
        <source>Sho&amp;w a live project…</source>
        <translation>Live-Projekt &amp;anzeigen…</translation>
    </message>
    <message>
        <source>See its topology, and change nothing</source>
        <translation>Seine Topologie ansehen, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Export to &amp;Terraform…</source>
        <translation>Nach &amp;Terraform exportieren…</translation>
    </message>
    <message>
        <source>Write the stack for Terraform or OpenTofu</source>
        <translation>Den Stack für Terraform oder OpenTofu schreiben</translation>
    </message>
    <message>
        <source>Export to &amp;Heat…</source>
        <translation>Nach &amp;Heat exportieren…</translation>
    </message>
    <message>
        <source>Write the stack as a Heat template</source>
        <translation>Den Stack als Heat-Template schreiben</translation>
    </message>
    <message>
        <source>An import can start once this plan or run has ended.</source>
        <translation>Ein Import kann beginnen, sobald dieser Plan oder Lauf beendet ist.</translation>
    </message>
</context>
<context>
    <name>sw::CopyRow</name>
    <message>
        <source>Copy %1: %2</source>
        <translation>%1 kopieren: %2</translation>
    </message>
</context>
<context>
    <name>sw::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Kind of detail</source>
        <translation>Art der Details</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API-Aufrufe</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The requests that a run makes for it are listed here.</source>
        <translation>Hier stehen die Anfragen, die ein Lauf dafür stellt.</translation>
    </message>
    <message>
        <source>What a run says about it is listed here.</source>
        <translation>Hier steht, was ein Lauf dazu meldet.</translation>
    </message>
    <message>
        <source>%1 had no part in this past run.</source>
        <translation>%1 war an diesem früheren Lauf nicht beteiligt.</translation>
    </message>
    <message>
        <source>Select a resource to see its state, its API calls and its output.</source>
        <translation>Wählen Sie eine Ressource, um Status, API-Aufrufe und Ausgabe zu sehen.</translation>
    </message>
</context>
<context>
    <name>sw::Document</name>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation>Der Text hat einen Syntaxfehler und lässt sich daher nicht von hier ändern.</translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation>Beheben Sie ihn im YAML-Bereich, oder machen Sie die Änderung rückgängig.</translation>
    </message>
</context>
<context>
    <name>sw::DocumentFile</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 ließ sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>The file is as it was, and your edits are still here. Try Save As.</source>
        <translation>Die Datei ist unverändert, und Ihre Änderungen sind noch hier. Versuchen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 holds something that is not shown here, so it was not overwritten.</source>
        <translation>%1 enthält etwas, das hier nicht angezeigt wird, und wurde daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>Reload it, or use Save As.</source>
        <translation>Laden Sie die Datei neu, oder nutzen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>sw::DriftCard</name>
    <message>
        <source>Deleted outside Stackwright</source>
        <translation>Außerhalb von Stackwright gelöscht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Applying makes it again. Accepting takes %1 out of the file.</source>
        <translation>Anwenden erstellt es neu. Übernehmen entfernt %1 aus der Datei.</translation>
    </message>
    <message>
        <source>Accept into file</source>
        <translation>In Datei übernehmen</translation>
    </message>
</context>
<context>
    <name>sw::EntryHeader</name>
    <message>
        <source>Variable, used as ${var.%1}</source>
        <translation>Variable, genutzt als ${var.%1}</translation>
    </message>
    <message>
        <source>Local, used as ${local.%1}</source>
        <translation>Local, genutzt als ${local.%1}</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Show in the YAML</source>
        <translation>Im YAML zeigen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Rename (F2). Every reference follows.</source>
        <translation>Umbenennen (F2). Alle Verweise folgen.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Settings of the whole file</source>
        <translation>Einstellungen der ganzen Datei</translation>
    </message>
    <message>
        <source>existing, only read</source>
        <translation>vorhanden, nur gelesen</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>eine Gruppe</translation>
    </message>
</context>
<context>
    <name>sw::ExportDialog</name>
    <message>
        <source>File to write</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>Hand over what is built, with &amp;import blocks</source>
        <translation>Gebautes mit &amp;import-Blöcken übergeben</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>With the present values. No secret is written.</source>
        <translation>Mit den aktuellen Werten. Kein Secret wird geschrieben.</translation>
    </message>
    <message>
        <source>With the values of the environment %1. No secret is written.</source>
        <translation>Mit den Werten der Umgebung %1. Kein Secret wird geschrieben.</translation>
    </message>
    <message>
        <source>Or OpenTofu, for version 3 of the provider</source>
        <translation>Oder OpenTofu, für Version 3 des Providers</translation>
    </message>
    <message>
        <source>One template, of version 2018-08-31</source>
        <translation>Ein Template der Version 2018-08-31</translation>
    </message>
    <message>
        <source>A .tf file, or a folder for main.tf. You are asked before a file is replaced.</source>
        <translation>Eine .tf-Datei oder ein Ordner für main.tf. Vor dem Ersetzen einer Datei wird gefragt.</translation>
    </message>
    <message>
        <source>You are asked before a file is replaced.</source>
        <translation>Vor dem Ersetzen einer Datei wird gefragt.</translation>
    </message>
    <message>
        <source>Terraform&apos;s first apply then takes over the objects on %1. Afterwards stop using this stack file.</source>
        <translation>Terraforms erstes apply übernimmt dann die Objekte auf %1. Verwenden Sie diese Stack-Datei danach nicht mehr.</translation>
    </message>
    <message>
        <source>This needs a saved stack, and the cloud that it is built on.</source>
        <translation>Dies braucht einen gespeicherten Stack und die Cloud, auf der er gebaut ist.</translation>
    </message>
    <message>
        <source>Reading the state…</source>
        <translation>State wird gelesen…</translation>
    </message>
    <message>
        <source>Exported to Terraform</source>
        <translation>Nach Terraform exportiert</translation>
    </message>
    <message>
        <source>Exported to Heat</source>
        <translation>Nach Heat exportiert</translation>
    </message>
    <message>
        <source>It builds new objects.</source>
        <translation>Es baut neue Objekte.</translation>
    </message>
    <message>
        <source>Once Terraform has taken the objects over, stop using this stack file.</source>
        <translation>Verwenden Sie diese Stack-Datei nicht mehr, sobald Terraform die Objekte übernommen hat.</translation>
    </message>
</context>
<context>
    <name>sw::FieldModel</name>
    <message>
        <source>This needs a value.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>There is a key &quot;%1&quot; already.</source>
        <translation>Es gibt schon einen Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Change its value, or choose another key.</source>
        <translation>Ändern Sie seinen Wert, oder wählen Sie einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation>„%1“ steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>A key cannot be empty.</source>
        <translation>Ein Schlüssel kann nicht leer sein.</translation>
    </message>
    <message>
        <source>To delete it, use its button.</source>
        <translation>Zum Löschen nutzen Sie seine Schaltfläche.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Keep the password in a variable</source>
        <translation>Passwort in einer Variable halten</translation>
    </message>
</context>
<context>
    <name>sw::FieldRow</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neuer Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Show its other fields (Alt+Enter)</source>
        <translation>Weitere Felder zeigen (Alt+Enter)</translation>
    </message>
    <message>
        <source>Move it to a sensitive variable</source>
        <translation>In eine vertrauliche Variable verschieben</translation>
    </message>
    <message>
        <source>Remove (Alt+Delete)</source>
        <translation>Entfernen (Alt+Entf)</translation>
    </message>
    <message>
        <source>Reset (Alt+Delete)</source>
        <translation>Zurücksetzen (Alt+Entf)</translation>
    </message>
    <message>
        <source>Use an expression (Alt+=)</source>
        <translation>Ausdruck verwenden (Alt+=)</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
</context>
<context>
    <name>sw::FileFlow</name>
    <message>
        <source>Name the stack</source>
        <translation>Stack benennen</translation>
    </message>
    <message>
        <source>Stack files (*.yaml *.yml);;All files (*)</source>
        <translation>Stack-Dateien (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unsaved edits of %1 were recovered.</source>
        <translation>Ungespeicherte Änderungen an %1 wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file has changed since then, and saving would overwrite that. Undo shows it as it is on disk.</source>
        <translation>Die Datei hat sich seither geändert, und Speichern würde das überschreiben. Rückgängig zeigt den gespeicherten Stand.</translation>
    </message>
    <message>
        <source>Save to keep them, or undo to go back to the file on disk.</source>
        <translation>Speichern behält sie, Rückgängig führt zum gespeicherten Stand zurück.</translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation>Eine Stack-Datei öffnen</translation>
    </message>
    <message>
        <source>Save the stack; its state is kept beside it</source>
        <translation>Stack speichern; sein State liegt daneben</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>You have unsaved edits here. If you reload, Undo brings them back. If you keep them, the next save or plan overwrites the file.</source>
        <translation>Sie haben hier ungespeicherte Änderungen. Nach dem Neuladen holt Rückgängig sie zurück. Behalten Sie sie, überschreibt das nächste Speichern oder Planen die Datei.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
</context>
<context>
    <name>sw::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>&amp;Find in the text…</source>
        <translation>Im Text &amp;suchen…</translation>
    </message>
    <message>
        <source>Re&amp;place in the text…</source>
        <translation>Im Text erset&amp;zen…</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>sw::Gestures</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>sw::GraphPane</name>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>The chain of resources that decides how long the run takes</source>
        <translation>Die Kette von Ressourcen, die die Dauer des Laufs bestimmt</translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation>Abhängigkeitsgraph</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Fold or unfold the group in the run</source>
        <translation>Die Gruppe im Lauf ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold all groups in the run</source>
        <translation>Alle Gruppen im Lauf einklappen</translation>
    </message>
    <message>
        <source>Unfold all groups in the run</source>
        <translation>Alle Gruppen im Lauf ausklappen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>There is nothing to draw until %1 is mended.</source>
        <translation>Es gibt nichts zu zeichnen, bis %1 korrigiert ist.</translation>
    </message>
    <message>
        <source>This plan involves no resources.</source>
        <translation>Dieser Plan betrifft keine Ressourcen.</translation>
    </message>
    <message>
        <source>%1 has no resources yet. Draw some in the topology.</source>
        <translation>%1 hat noch keine Ressourcen. Zeichnen Sie welche in der Topologie.</translation>
    </message>
    <message>
        <source>slower than before</source>
        <translation>langsamer als zuvor</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>Paused: no further batch starts</source>
        <translation>Angehalten: keine weitere Gruppe beginnt</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Wird geplant</translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation>Wird abgebaut</translation>
    </message>
    <message>
        <source>Applying</source>
        <translation>Wird angewendet</translation>
    </message>
    <message>
        <source>As last read without errors</source>
        <translation>Letzter fehlerfreier Stand</translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation>1 Ressource</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox is simulated: nothing real is made</source>
        <translation>Die Sandbox ist simuliert: nichts Echtes entsteht</translation>
    </message>
</context>
<context>
    <name>sw::GraphScene</name>
    <message>
        <source>On the critical path</source>
        <translation>Auf dem kritischen Pfad</translation>
    </message>
</context>
<context>
    <name>sw::HistoryPane</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Press Enter to open a run.</source>
        <translation>Enter öffnet einen Lauf.</translation>
    </message>
    <message>
        <source>&amp;Back from the past run</source>
        <translation>Zurück vom &amp;früheren Lauf</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>Each run of this stack is kept here, to be opened again.</source>
        <translation>Jeder Lauf dieses Stacks wird hier aufbewahrt und lässt sich wieder öffnen.</translation>
    </message>
</context>
<context>
    <name>sw::ImportPage</name>
    <message>
        <source>Choose the clouds to import</source>
        <translation>Zu importierende Clouds wählen</translation>
    </message>
    <message>
        <source>Clouds in the file</source>
        <translation>Clouds in der Datei</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Secrets are copied to the system keychain. The file is left as it is.</source>
        <translation>Secrets werden in den Systemschlüsselbund kopiert. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>Nicht importierbar</translation>
    </message>
    <message>
        <source>Asked for later</source>
        <translation>Wird später abgefragt</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Enthalten</translation>
    </message>
    <message numerus="yes">
        <source>Import %n clouds</source>
        <translation>
            <numerusform>%n Cloud importieren</numerusform>
            <numerusform>%n Clouds importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>sw::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading the project on %1…</source>
        <translation>Projekt auf %1 wird gelesen…</translation>
    </message>
    <message>
        <source>Choose what the stack takes over</source>
        <translation>Wählen Sie, was der Stack übernimmt</translation>
    </message>
    <message>
        <source>The project %1 on %2</source>
        <translation>Das Projekt %1 auf %2</translation>
    </message>
    <message>
        <source>Bring what you have</source>
        <translation>Bringen Sie Vorhandenes mit</translation>
    </message>
    <message>
        <source>An import only reads. It runs nothing, and changes neither its source nor a cloud.</source>
        <translation>Ein Import liest nur. Er führt nichts aus und ändert weder seine Quelle noch eine Cloud.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The project %1 holds nothing to import.</source>
        <translation>Das Projekt %1 enthält nichts zum Importieren.</translation>
    </message>
    <message>
        <source>Choose another cloud.</source>
        <translation>Wählen Sie eine andere Cloud.</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Aus %1 importiert</translation>
    </message>
    <message>
        <source>Plan shows what it would build.</source>
        <translation>Planen zeigt, was er bauen würde.</translation>
    </message>
    <message>
        <source>Plan, then apply, to take the objects over. Then stop using Terraform&apos;s state.</source>
        <translation>Planen Sie und wenden Sie an, um die Objekte zu übernehmen. Verwenden Sie Terraforms State danach nicht mehr.</translation>
    </message>
    <message>
        <source>Imported from the project %1</source>
        <translation>Aus dem Projekt %1 importiert</translation>
    </message>
    <message>
        <source>Plan, then apply, to take the objects over.</source>
        <translation>Planen Sie und wenden Sie an, um die Objekte zu übernehmen.</translation>
    </message>
</context>
<context>
    <name>sw::InspectorPane</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Read-only: the text has a syntax error. Mend it in the YAML pane, or undo.</source>
        <translation>Schreibgeschützt: Der Text hat einen Syntaxfehler. Beheben Sie ihn im YAML-Bereich, oder machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Rename, with every reference following</source>
        <translation>Umbenennen, samt allen Verweisen</translation>
    </message>
    <message>
        <source>Use an expression in this field</source>
        <translation>In diesem Feld einen Ausdruck verwenden</translation>
    </message>
    <message>
        <source>Reset or remove this field</source>
        <translation>Dieses Feld zurücksetzen oder entfernen</translation>
    </message>
    <message>
        <source>Show this item&apos;s other fields</source>
        <translation>Weitere Felder dieses Elements zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message>
        <source>Select something on the canvas or in the outline to edit it here.</source>
        <translation>Wählen Sie etwas auf der Zeichenfläche oder in der Gliederung, um es hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Enter or Tab takes a change, and Escape drops it.</source>
        <translation>Enter oder Tab übernimmt eine Änderung, Esc verwirft sie.</translation>
    </message>
</context>
<context>
    <name>sw::ListPage</name>
    <message>
        <source>Deployed resources</source>
        <translation>Bereitgestellte Ressourcen</translation>
    </message>
    <message>
        <source>The next apply undoes these changes, unless the file accepts them.</source>
        <translation>Das nächste Anwenden nimmt diese Änderungen zurück, außer die Datei übernimmt sie.</translation>
    </message>
    <message>
        <source>The machines themselves are not asked, so there is no drift to show.</source>
        <translation>Die Maschinen selbst werden nicht abgefragt, daher sind keine Abweichungen zu sehen.</translation>
    </message>
    <message>
        <source>No drift: nothing that the file sets has changed in the cloud.</source>
        <translation>Keine Abweichung: Nichts, was die Datei festlegt, hat sich in der Cloud geändert.</translation>
    </message>
    <message>
        <source>Refresh to see the present status and any drift.</source>
        <translation>Aktualisieren zeigt den aktuellen Status und Abweichungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them cannot be accepted; select the resource to see why.</source>
        <translation>
            <numerusform>%n davon lässt sich nicht übernehmen; wählen Sie die Ressource, um den Grund zu sehen.</numerusform>
            <numerusform>%n davon lassen sich nicht übernehmen; wählen Sie die Ressource, um den Grund zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drifted: %1 of %2</source>
        <translation>Abweichend: %1 von %2</translation>
    </message>
    <message>
        <source>Deployed: %1</source>
        <translation>Bereitgestellt: %1</translation>
    </message>
</context>
<context>
    <name>sw::LivePane</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Re&amp;fresh</source>
        <translation>A&amp;ktualisieren</translation>
    </message>
    <message>
        <source>Read status and drift from the cloud; nothing is changed</source>
        <translation>Status und Abweichungen aus der Cloud lesen; nichts wird geändert</translation>
    </message>
    <message>
        <source>Accept all drift into file</source>
        <translation>Alle Abweichungen übernehmen</translation>
    </message>
    <message>
        <source>Write the cloud&apos;s values into the file</source>
        <translation>Die Werte der Cloud in die Datei schreiben</translation>
    </message>
    <message>
        <source>Once the stack is saved, has a cloud and has been applied, its status shows here.</source>
        <translation>Sobald der Stack gespeichert ist, eine Cloud hat und angewendet wurde, erscheint hier sein Status.</translation>
    </message>
    <message>
        <source>Looking for what is deployed…</source>
        <translation>Bereitgestelltes wird gesucht…</translation>
    </message>
    <message>
        <source>This stack has not been applied.</source>
        <translation>Dieser Stack wurde nicht angewendet.</translation>
    </message>
    <message>
        <source>Nothing of this stack is deployed on %1.</source>
        <translation>Auf %1 ist nichts von diesem Stack bereitgestellt.</translation>
    </message>
    <message>
        <source>Reading the cloud…</source>
        <translation>Cloud wird gelesen…</translation>
    </message>
    <message>
        <source>This stack has not built %1 here.</source>
        <translation>Dieser Stack hat %1 hier nicht gebaut.</translation>
    </message>
    <message>
        <source>Choose the member for “%1”.</source>
        <translation>Wählen Sie das Mitglied für „%1“.</translation>
    </message>
    <message>
        <source>Choose a member.</source>
        <translation>Wählen Sie ein Mitglied.</translation>
    </message>
</context>
<context>
    <name>sw::LiveSession</name>
    <message>
        <source>Accept drift into file</source>
        <translation>Abweichung in Datei übernehmen</translation>
    </message>
    <message>
        <source>The file has changed since this drift was found.</source>
        <translation>Die Datei hat sich geändert, seit diese Abweichung gefunden wurde.</translation>
    </message>
    <message>
        <source>Mend any problems in it, then accept the drift again.</source>
        <translation>Beheben Sie etwaige Probleme darin, und übernehmen Sie die Abweichung erneut.</translation>
    </message>
</context>
<context>
    <name>sw::Locator</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>A command, a resource or a variable</source>
        <translation>Befehl, Ressource oder Variable</translation>
    </message>
    <message>
        <source>Search commands and resources</source>
        <translation>Befehle und Ressourcen suchen</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Zeigen: %1</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Design: %1</translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>E&amp;rneut ausführen</translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation>Fehlgeschlagenes &amp;wiederholen</translation>
    </message>
    <message>
        <source>Res&amp;ume the rollout</source>
        <translation>Rollout fort&amp;setzen</translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation>Rollout an&amp;halten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>simulated cloud</source>
        <translation>simulierte Cloud</translation>
    </message>
    <message>
        <source>About Stackwright</source>
        <translation>Über Stackwright</translation>
    </message>
    <message>
        <source>Stackwright %1</source>
        <translation>Stackwright %1</translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.
Running on Qt %1.</source>
        <translation>OpenStack-Infrastruktur planen und beim Aufbau zusehen.
Läuft mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>sw::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>&amp;Stack</translation>
    </message>
    <message>
        <source>Se&amp;rver</source>
        <translation>Se&amp;rver</translation>
    </message>
    <message>
        <source>&amp;Clouds</source>
        <translation>&amp;Clouds</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Takes effect at the next start</source>
        <translation>Gilt ab dem nächsten Start</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>Von einem Sprachmodell übersetzt</translation>
    </message>
</context>
<context>
    <name>sw::Minimap</name>
    <message>
        <source>Overview map</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>sw::ModuleEditor</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>Ein anderes Programm hat diese Datei geändert.</translation>
    </message>
    <message>
        <source>Saving overwrites that.</source>
        <translation>Speichern überschreibt das.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save the stack to get a copy of this file that you can change.</source>
        <translation>Speichern Sie den Stack, um eine änderbare Kopie dieser Datei zu erhalten.</translation>
    </message>
    <message>
        <source>A change here reaches every use of this module, once it is saved.</source>
        <translation>Eine Änderung hier wirkt nach dem Speichern auf jede Verwendung dieses Moduls.</translation>
    </message>
</context>
<context>
    <name>sw::ModuleView</name>
    <message>
        <source>&amp;Edit the module&apos;s file</source>
        <translation>&amp;Moduldatei bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Leave the module</source>
        <translation>Modul verlasse&amp;n</translation>
    </message>
    <message>
        <source>Inside the module</source>
        <translation>Im Modul</translation>
    </message>
    <message>
        <source>all members together</source>
        <translation>alle Mitglieder zusammen</translation>
    </message>
    <message>
        <source>&amp;Go inside</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
</context>
<context>
    <name>sw::ObjectChooser</name>
    <message>
        <source>Filter by name, kind or ID</source>
        <translation>Nach Name, Art oder ID filtern</translation>
    </message>
    <message>
        <source>Objects in the project</source>
        <translation>Objekte im Projekt</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>&amp;Suggested</source>
        <translation>&amp;Vorschlag</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>An unticked object that others need is only referred to, and never changed.</source>
        <translation>Auf ein nicht gewähltes Objekt, das andere brauchen, wird nur verwiesen; es wird nie geändert.</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>%1 von %2 gewählt</translation>
    </message>
</context>
<context>
    <name>sw::OutlineModel</name>
    <message>
        <source>production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>Locals</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>sw::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Nothing matches. Escape clears the filter.</source>
        <translation>Keine Treffer. Esc leert den Filter.</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Gliederung filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;variable</source>
        <translation>&amp;Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;local</source>
        <translation>L&amp;ocal hinzufügen</translation>
    </message>
    <message>
        <source>Add an &amp;environment</source>
        <translation>U&amp;mgebung hinzufügen</translation>
    </message>
    <message>
        <source>Add an &amp;output</source>
        <translation>Ausgabe &amp;hinzufügen</translation>
    </message>
    <message>
        <source>The text has a syntax error.</source>
        <translation>Der Text hat einen Syntaxfehler.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Rename	F2</source>
        <translation>&amp;Umbenennen	F2</translation>
    </message>
    <message>
        <source>&amp;Delete	Del</source>
        <translation>&amp;Löschen	Entf</translation>
    </message>
</context>
<context>
    <name>sw::OutputView</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>What its commands print in a run is shown here.</source>
        <translation>Hier steht, was die Befehle in einem Lauf ausgeben.</translation>
    </message>
    <message>
        <source>Paused. Go to the end, with nothing selected, to follow.</source>
        <translation>Angehalten. Zum Mitlesen ohne Auswahl ans Ende gehen.</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Lines: the last %1 of %2</source>
        <translation>Zeilen: die letzten %1 von %2</translation>
    </message>
</context>
<context>
    <name>sw::OutputsPane</name>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>A stack&apos;s outputs appear here once it has been applied.</source>
        <translation>Die Ausgaben eines Stacks erscheinen hier nach dem Anwenden.</translation>
    </message>
    <message>
        <source>“%1” is secret, and is still locked.</source>
        <translation>„%1“ ist geheim und noch gesperrt.</translation>
    </message>
    <message>
        <source>Choose Refresh in the Stack menu to unlock it.</source>
        <translation>Wählen Sie zum Entsperren Aktualisieren im Menü Stack.</translation>
    </message>
    <message numerus="yes">
        <source>Copied “%1”. It leaves the clipboard in %n seconds.</source>
        <translation>
            <numerusform>„%1“ kopiert. Der Wert verlässt die Zwischenablage in %n Sekunde.</numerusform>
            <numerusform>„%1“ kopiert. Der Wert verlässt die Zwischenablage in %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PalettePane</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Drag one, or press Enter.</source>
        <translation>Ziehen oder Enter drücken.</translation>
    </message>
</context>
<context>
    <name>sw::Pane</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sw::PassphraseDialog</name>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation>Im System&amp;schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Unlock a key</source>
        <translation>Schlüssel entsperren</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Zurück zum Plan</translation>
    </message>
    <message>
        <source>This run needs a locked SSH key</source>
        <translation>Dieser Lauf braucht einen gesperrten SSH-Schlüssel</translation>
    </message>
    <message>
        <source>It stays unlocked until this window closes.</source>
        <translation>Er bleibt entsperrt, bis dieses Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>Opening the key…</source>
        <translation>Schlüssel wird geöffnet…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>sw::PastRunBar</name>
    <message>
        <source>Rehearsal on a simulated copy of the project</source>
        <translation>Probelauf auf einer simulierten Kopie des Projekts</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Zurück zum Plan</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zur Gegenwart</translation>
    </message>
</context>
<context>
    <name>sw::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>sw::PlanPane</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Data loss on %1</source>
        <translation>Datenverlust bei %1</translation>
    </message>
    <message>
        <source>Outage on %1</source>
        <translation>Ausfall bei %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>It does not fit the quotas, so it cannot be applied</source>
        <translation>Er passt nicht in die Kontingente und lässt sich nicht anwenden</translation>
    </message>
    <message>
        <source>Destroy “%1”</source>
        <translation>„%1“ abbauen</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>Änderungen an „%1“</translation>
    </message>
    <message>
        <source>Local commands in %1</source>
        <translation>Lokale Befehle in %1</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Comparing the file with the cloud…</source>
        <translation>Datei wird mit der Cloud verglichen…</translation>
    </message>
    <message>
        <source>There is no plan. Mend what Problems lists, then plan again.</source>
        <translation>Es gibt keinen Plan. Beheben Sie, was unter Probleme steht, und planen Sie erneut.</translation>
    </message>
    <message>
        <source>A plan shows what would change in the cloud, and changes nothing.</source>
        <translation>Ein Plan zeigt, was sich in der Cloud ändern würde, und ändert nichts.</translation>
    </message>
    <message>
        <source>Apply forgets %1. Nothing changes in the cloud.</source>
        <translation>Anwenden vergisst %1. In der Cloud ändert sich nichts.</translation>
    </message>
    <message>
        <source>Nothing to destroy. This stack has nothing in this project.</source>
        <translation>Nichts abzubauen. Dieser Stack hat nichts in diesem Projekt.</translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation>Keine Änderungen. Alles, was die Datei verlangt, ist erledigt.</translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation>Keine Änderungen. Die Cloud entspricht der Datei.</translation>
    </message>
    <message>
        <source>Nothing needs to change. Apply takes over what Problems lists.</source>
        <translation>Nichts muss sich ändern. Anwenden übernimmt, was unter Probleme steht.</translation>
    </message>
    <message>
        <source>Nothing needs to change. Apply records the renaming.</source>
        <translation>Nichts muss sich ändern. Anwenden speichert die Umbenennung.</translation>
    </message>
</context>
<context>
    <name>sw::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>sw::ProjectReader</name>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation>Cloud wählen</translation>
    </message>
</context>
<context>
    <name>sw::ProjectWindow</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Read the project again</source>
        <translation>Das Projekt erneut lesen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Choose objects for a stack to take over</source>
        <translation>Objekte wählen, die ein Stack übernehmen soll</translation>
    </message>
    <message>
        <source>Live project</source>
        <translation>Live-Projekt</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Reading the project on %1…</source>
        <translation>Projekt auf %1 wird gelesen…</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Objects in the project</source>
        <translation>Objekte im Projekt</translation>
    </message>
    <message>
        <source>Settings of the selected object</source>
        <translation>Einstellungen des ausgewählten Objekts</translation>
    </message>
    <message>
        <source>Select an object to see its settings.</source>
        <translation>Wählen Sie ein Objekt, um seine Einstellungen zu sehen.</translation>
    </message>
    <message>
        <source>Choose a cloud to see its project. Nothing in it is changed.</source>
        <translation>Wählen Sie eine Cloud, um ihr Projekt zu sehen. Darin wird nichts geändert.</translation>
    </message>
    <message>
        <source>There is nothing to draw in this project.</source>
        <translation>In diesem Projekt gibt es nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht gezeigt</translation>
    </message>
</context>
<context>
    <name>sw::Question</name>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>To confirm, type “%1”.</source>
        <translation>Geben Sie zur Bestätigung „%1“ ein.</translation>
    </message>
</context>
<context>
    <name>sw::QuotaBars</name>
    <message>
        <source>Quotas after this plan</source>
        <translation>Kontingente nach diesem Plan</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 left</source>
        <translation>%1: %L2 belegt, %L3 nach diesem Plan, %L4 frei</translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 too many</source>
        <translation>%1: %L2 belegt, %L3 nach diesem Plan, %L4 zu viel</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>sw::Recovery</name>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>sw::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Show in the stack</source>
        <translation>Im Stack zeigen</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Nothing left out</source>
        <translation>Nichts ausgelassen</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 ausgelassen</translation>
    </message>
    <message>
        <source>Resources carried over: %1.</source>
        <translation>Übernommene Ressourcen: %1.</translation>
    </message>
    <message>
        <source>Select a row to see its place in the source.</source>
        <translation>Wählen Sie eine Zeile, um ihre Stelle in der Quelle zu sehen.</translation>
    </message>
    <message>
        <source>A state holds secrets, so it is not shown.</source>
        <translation>Ein State enthält Secrets und wird daher nicht gezeigt.</translation>
    </message>
</context>
<context>
    <name>sw::ResourcePage</name>
    <message>
        <source>Back to the overview</source>
        <translation>Zurück zur Übersicht</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Live values</source>
        <translation>Live-Werte</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
</context>
<context>
    <name>sw::RuleModel</name>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>From or to</source>
        <translation>Von oder nach</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>That rule is no longer in the file.</source>
        <translation>Diese Regel steht nicht mehr in der Datei.</translation>
    </message>
</context>
<context>
    <name>sw::RuleTable</name>
    <message>
        <source>No rules yet, so nothing may come in.</source>
        <translation>Noch keine Regeln, also darf nichts herein.</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Show the rule&apos;s other fields</source>
        <translation>Weitere Felder der Regel zeigen</translation>
    </message>
    <message>
        <source>Remove the rule (Delete)</source>
        <translation>Regel entfernen (Entf)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>sw::SelectionSummary</name>
    <message>
        <source>Selected resources</source>
        <translation>Gewählte Ressourcen</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
</context>
<context>
    <name>sw::ServerCommands</name>
    <message>
        <source>Open &amp;terminal</source>
        <translation>&amp;Terminal öffnen</translation>
    </message>
    <message>
        <source>Open a shell on it, over the same route as the steps</source>
        <translation>Dort eine Shell öffnen, auf demselben Weg wie die Schritte</translation>
    </message>
    <message>
        <source>Console &amp;log</source>
        <translation>&amp;Konsolenprotokoll</translation>
    </message>
    <message>
        <source>Show what the server has written to its console</source>
        <translation>Zeigen, was der Server auf seine Konsole geschrieben hat</translation>
    </message>
    <message>
        <source>&amp;Web console</source>
        <translation>&amp;Webkonsole</translation>
    </message>
    <message>
        <source>Open the server&apos;s screen in the browser</source>
        <translation>Den Bildschirm des Servers im Browser öffnen</translation>
    </message>
    <message>
        <source>&amp;Reboot…</source>
        <translation>&amp;Neu starten…</translation>
    </message>
    <message>
        <source>Ask the server to restart</source>
        <translation>Den Server zum Neustart auffordern</translation>
    </message>
    <message>
        <source>&amp;Hard reboot…</source>
        <translation>&amp;Hart neu starten…</translation>
    </message>
    <message>
        <source>Cut the server&apos;s power and restart it</source>
        <translation>Den Server vom Strom trennen und neu starten</translation>
    </message>
    <message>
        <source>St&amp;op…</source>
        <translation>St&amp;oppen…</translation>
    </message>
    <message>
        <source>Shut the server down</source>
        <translation>Den Server herunterfahren</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Start a stopped server</source>
        <translation>Einen gestoppten Server starten</translation>
    </message>
    <message>
        <source>%1 is simulated, so there is nothing to log in to.</source>
        <translation>%1 ist simuliert, daher ist keine Anmeldung möglich.</translation>
    </message>
    <message>
        <source>The sandbox opens no connection. Apply the stack outside it, then open a terminal.</source>
        <translation>Die Sandbox öffnet keine Verbindung. Wenden Sie den Stack außerhalb an, und öffnen Sie dann ein Terminal.</translation>
    </message>
    <message>
        <source>Asking for the web console of %1…</source>
        <translation>Webkonsole von %1 wird angefordert…</translation>
    </message>
    <message>
        <source>The web console of %1 is open in your browser.</source>
        <translation>Die Webkonsole von %1 ist in Ihrem Browser geöffnet.</translation>
    </message>
    <message>
        <source>No browser could be started for the web console.</source>
        <translation>Für die Webkonsole ließ sich kein Browser starten.</translation>
    </message>
    <message>
        <source>Set a default browser, then try again.</source>
        <translation>Legen Sie einen Standardbrowser fest, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation>Dies ist eine Produktionsumgebung.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reboot %1?</source>
        <translation>%1 neu starten?</translation>
    </message>
    <message>
        <source>It shuts down in order, and is out of service until it has started again.</source>
        <translation>Er fährt geordnet herunter und ist bis zum erneuten Start außer Betrieb.</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Rebooting %1…</source>
        <translation>%1 wird neu gestartet…</translation>
    </message>
    <message>
        <source>%1 has been rebooted.</source>
        <translation>%1 wurde neu gestartet.</translation>
    </message>
    <message>
        <source>Hard reboot %1?</source>
        <translation>%1 hart neu starten?</translation>
    </message>
    <message>
        <source>This is like cutting the power. What it has not written to disk is lost.</source>
        <translation>Das ist wie ein Stromausfall. Was nicht auf die Disk geschrieben ist, geht verloren.</translation>
    </message>
    <message>
        <source>Hard reboot</source>
        <translation>Hart neu starten</translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation>%1 stoppen?</translation>
    </message>
    <message>
        <source>It is out of service until you start it again. Its disks and addresses stay.</source>
        <translation>Er ist außer Betrieb, bis Sie ihn wieder starten. Seine Disks und Adressen bleiben.</translation>
    </message>
    <message>
        <source>Stop server</source>
        <translation>Server stoppen</translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation>%1 wird gestoppt…</translation>
    </message>
    <message>
        <source>%1 is stopped.</source>
        <translation>%1 ist gestoppt.</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>%1 wird gestartet…</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 läuft.</translation>
    </message>
</context>
<context>
    <name>sw::SignInDialog</name>
    <message>
        <source>The current code of your authenticator</source>
        <translation>Der aktuelle Code Ihres Authenticators</translation>
    </message>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation>Im System&amp;schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credential</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Einmalcode</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Bei %1 anmelden</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>sw::SourceExcerpt</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
</context>
<context>
    <name>sw::SourcePage</name>
    <message>
        <source>YAML files (*.yaml *.yml *.hot *.template *.env *.json);;All files (*)</source>
        <translation>YAML-Dateien (*.yaml *.yml *.hot *.template *.env *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Its .tfvars files come along, as defaults and environments.</source>
        <translation>Seine .tfvars-Dateien kommen mit, als Standardwerte und Umgebungen.</translation>
    </message>
    <message>
        <source>Configuration files: %1</source>
        <translation>Konfigurationsdateien: %1</translation>
    </message>
    <message>
        <source>Values from %1</source>
        <translation>Werte aus %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>State</source>
        <translation>State</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Template</translation>
    </message>
    <message>
        <source>Cluster file</source>
        <translation>Cluster-Datei</translation>
    </message>
    <message>
        <source>Stack file</source>
        <translation>Stack-Datei</translation>
    </message>
    <message>
        <source>Or OpenTofu, with its state</source>
        <translation>Oder OpenTofu, mit State</translation>
    </message>
    <message>
        <source>A template and its environments</source>
        <translation>Ein Template und seine Umgebungen</translation>
    </message>
    <message>
        <source>The nodes of a cluster.yml</source>
        <translation>Die Knoten einer cluster.yml</translation>
    </message>
    <message>
        <source>Live project</source>
        <translation>Live-Projekt</translation>
    </message>
    <message>
        <source>What a cloud already holds</source>
        <translation>Was eine Cloud schon enthält</translation>
    </message>
    <message>
        <source>Stack files (*.yaml *.yml);;All files (*)</source>
        <translation>Stack-Dateien (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stack file to write</source>
        <translation>Zu schreibende Stack-Datei</translation>
    </message>
    <message>
        <source>You are asked before a file is replaced.</source>
        <translation>Vor dem Ersetzen einer Datei wird gefragt.</translation>
    </message>
    <message>
        <source>Where you run terraform or tofu</source>
        <translation>Wo Sie terraform oder tofu ausführen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>States (*.tfstate *.json);;All files (*)</source>
        <translation>States (*.tfstate *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>With a state, the stack takes over what is built. Without one, it builds new objects.</source>
        <translation>Mit einem State übernimmt der Stack das Gebaute. Ohne State baut er neue Objekte.</translation>
    </message>
    <message>
        <source>The topmost template</source>
        <translation>Das oberste Template</translation>
    </message>
    <message>
        <source>Nested templates come along as modules.</source>
        <translation>Verschachtelte Templates kommen als Module mit.</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>Their parameters become defaults. A later file overrides an earlier one.</source>
        <translation>Ihre Parameter werden zu Standardwerten. Eine spätere Datei hat Vorrang vor einer früheren.</translation>
    </message>
    <message>
        <source>The stack builds a new cluster on these nodes. It does not take over a running one.</source>
        <translation>Der Stack baut auf diesen Knoten einen neuen Cluster. Ein laufender wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Next, you choose the objects that the stack is to take over.</source>
        <translation>Als Nächstes wählen Sie die Objekte, die der Stack übernehmen soll.</translation>
    </message>
    <message>
        <source>Only the simulated cloud is known. Add yours under Clouds &gt; Manage clouds.</source>
        <translation>Nur die simulierte Cloud ist bekannt. Fügen Sie Ihre unter Clouds &gt; Clouds verwalten hinzu.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Weitere hinzufügen</translation>
    </message>
</context>
<context>
    <name>sw::StackSession</name>
    <message>
        <source>What is open here is untouched. Save it to write the file again.</source>
        <translation>Was hier geöffnet ist, bleibt unberührt. Speichern Sie, um die Datei neu zu schreiben.</translation>
    </message>
    <message>
        <source>The file changed, so the plan was dropped.</source>
        <translation>Die Datei hat sich geändert, daher wurde der Plan verworfen.</translation>
    </message>
    <message>
        <source>The cloud changed, so the plan was dropped.</source>
        <translation>Die Cloud wurde gewechselt, daher wurde der Plan verworfen.</translation>
    </message>
    <message>
        <source>The environment changed, so the plan was dropped.</source>
        <translation>Die Umgebung wurde gewechselt, daher wurde der Plan verworfen.</translation>
    </message>
    <message>
        <source>A variable changed, so the plan was dropped.</source>
        <translation>Eine Variable hat sich geändert, daher wurde der Plan verworfen.</translation>
    </message>
    <message>
        <source>To plan, choose a cloud.</source>
        <translation>Wählen Sie zum Planen eine Cloud.</translation>
    </message>
    <message>
        <source>No clouds.yaml or OS_* variables were found. The simulated sandbox needs neither.</source>
        <translation>Weder clouds.yaml noch OS_*-Variablen wurden gefunden. Die simulierte Sandbox braucht beides nicht.</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>Das Planen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Planned %1. Changes: %2.</source>
        <translation>%1 geplant. Änderungen: %2.</translation>
    </message>
    <message>
        <source>Planned %1 on %2. Changes: %3.</source>
        <translation>%1 auf %2 geplant. Änderungen: %3.</translation>
    </message>
    <message>
        <source>This plan deletes or replaces more than the interrupted run was to.</source>
        <translation>Dieser Plan löscht oder ersetzt mehr, als der unterbrochene Lauf sollte.</translation>
    </message>
    <message>
        <source>Check that the file and the variables are as they were for that run.</source>
        <translation>Prüfen Sie, ob Datei und Variablen so sind wie bei jenem Lauf.</translation>
    </message>
    <message>
        <source>Recovering the state</source>
        <translation>State wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Paused the rollout.</source>
        <translation>Rollout angehalten.</translation>
    </message>
    <message>
        <source>Resumed the rollout.</source>
        <translation>Rollout fortgesetzt.</translation>
    </message>
    <message>
        <source>The file changed during the run. Plan again to see it as it is now.</source>
        <translation>Die Datei hat sich während des Laufs geändert. Planen Sie erneut, um den jetzigen Stand zu sehen.</translation>
    </message>
    <message>
        <source>This plan goes beyond a retry. Review it, then apply.</source>
        <translation>Dieser Plan geht über eine Wiederholung hinaus. Prüfen Sie ihn, und wenden Sie ihn dann an.</translation>
    </message>
</context>
<context>
    <name>sw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Unsaved edits of %1</source>
        <translation>Ungespeicherte Änderungen an %1</translation>
    </message>
    <message>
        <source>The files that you open are listed here.
You can also drop one on this window.</source>
        <translation>Hier stehen die Dateien, die Sie öffnen.
Sie können auch eine auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Stackwright</source>
        <translation>Stackwright</translation>
    </message>
    <message>
        <source>Draw it, review the plan, watch it build.</source>
        <translation>Zeichnen, Plan prüfen, beim Aufbau zusehen.</translation>
    </message>
    <message>
        <source>Start a stack</source>
        <translation>Stack beginnen</translation>
    </message>
    <message>
        <source>Bring what you have</source>
        <translation>Bringen Sie Vorhandenes mit</translation>
    </message>
</context>
<context>
    <name>sw::StatePassphraseDialog</name>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Choose a passphrase for this state&apos;s secrets</source>
        <translation>Wählen Sie eine Passphrase für die Secrets dieses States</translation>
    </message>
    <message>
        <source>Give the passphrase of this state&apos;s secrets</source>
        <translation>Geben Sie die Passphrase für die Secrets dieses States ein</translation>
    </message>
    <message>
        <source>No system keychain is available to protect them. The passphrase is stored nowhere and cannot be changed, so keep it safe.</source>
        <translation>Es gibt keinen Schlüsselbund, der sie schützen könnte. Die Passphrase wird nirgends gespeichert und lässt sich nicht ändern; bewahren Sie sie sicher auf.</translation>
    </message>
    <message>
        <source>It is kept in memory until the file is closed.</source>
        <translation>Sie bleibt im Speicher, bis die Datei geschlossen wird.</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>That passphrase does not open them.</source>
        <translation>Diese Passphrase öffnet sie nicht.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>Die beiden stimmen nicht überein.</translation>
    </message>
</context>
<context>
    <name>sw::StepList</name>
    <message>
        <source>Add step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Move the step up (Alt+Up)</source>
        <translation>Schritt nach oben (Alt+Hoch)</translation>
    </message>
    <message>
        <source>Move the step down (Alt+Down)</source>
        <translation>Schritt nach unten (Alt+Runter)</translation>
    </message>
    <message>
        <source>Remove the step (Delete)</source>
        <translation>Schritt entfernen (Entf)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove step %1</source>
        <translation>Schritt %1 entfernen</translation>
    </message>
    <message>
        <source>Move step %1</source>
        <translation>Schritt %1 verschieben</translation>
    </message>
</context>
<context>
    <name>sw::StepsPane</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The file&apos;s resources are listed here.</source>
        <translation>Hier stehen die Ressourcen der Datei.</translation>
    </message>
</context>
<context>
    <name>sw::TargetBar</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation>Cloud wählen</translation>
    </message>
    <message>
        <source>The sandbox is an imitation of OpenStack inside this program. Nothing real is made.</source>
        <translation>Die Sandbox ist eine Nachbildung von OpenStack in diesem Programm. Nichts Echtes wird erstellt.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>none: only existing machines</source>
        <translation>keines: nur vorhandene Maschinen</translation>
    </message>
    <message>
        <source>known after Plan</source>
        <translation>nach dem Planen</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Keine nötig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>sw::TimelineModel</name>
    <message>
        <source>Waited %1</source>
        <translation>%1 gewartet</translation>
    </message>
    <message>
        <source>Worked %1</source>
        <translation>%1 gearbeitet</translation>
    </message>
    <message>
        <source>Retried %1</source>
        <translation>%1 wiederholt</translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation>Auf dem kritischen Pfad</translation>
    </message>
</context>
<context>
    <name>sw::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Apply a plan, or open a run from History, to see where its time went.</source>
        <translation>Wenden Sie einen Plan an, oder öffnen Sie einen Lauf aus dem Verlauf, um zu sehen, wo die Zeit blieb.</translation>
    </message>
    <message>
        <source>Likely critical path: %1</source>
        <translation>Voraussichtlich kritischer Pfad: %1</translation>
    </message>
    <message>
        <source>Critical path: %1</source>
        <translation>Kritischer Pfad: %1</translation>
    </message>
    <message>
        <source>Rehearsal, at the sandbox&apos;s pace</source>
        <translation>Probelauf, im Tempo der Sandbox</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Dauer: %1</translation>
    </message>
</context>
<context>
    <name>sw::TopologyEditor</name>
    <message>
        <source>The link between %1 and %2 is part of an expression.</source>
        <translation>Die Verbindung zwischen %1 und %2 ist Teil eines Ausdrucks.</translation>
    </message>
    <message>
        <source>Change it in the inspector or in the YAML.</source>
        <translation>Ändern Sie sie im Inspektor oder im YAML.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>%1 von %2 trennen</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>%n Ressource löschen</numerusform>
            <numerusform>%n Ressourcen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>sw::TopologyPane</name>
    <message>
        <source>Start with a network</source>
        <translation>Mit einem Netzwerk beginnen</translation>
    </message>
    <message>
        <source>Drag one here from the palette, then drop servers on it.</source>
        <translation>Ziehen Sie eines aus der Palette hierher, und legen Sie Server darauf ab.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>The text is broken; this is its last good picture</source>
        <translation>Der Text ist fehlerhaft; dies ist das letzte gültige Bild</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Wird geplant</translation>
    </message>
    <message>
        <source>Applying</source>
        <translation>Wird angewendet</translation>
    </message>
    <message>
        <source>Coloured by what the plan will do</source>
        <translation>Gefärbt nach dem, was der Plan tut</translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation>1 Ressource</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ValueEdit</name>
    <message>
        <source>Nothing to list. Type a name.</source>
        <translation>Keine Einträge. Geben Sie einen Namen ein.</translation>
    </message>
</context>
<context>
    <name>sw::VariableField</name>
    <message>
        <source>Choose a value</source>
        <translation>Wert wählen</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Needs a value</source>
        <translation>Braucht einen Wert</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>geheim</translation>
    </message>
</context>
<context>
    <name>sw::VariablesPane</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>This value matches no variable of the file.</source>
        <translation>Dieser Wert passt zu keiner Variable der Datei.</translation>
    </message>
    <message>
        <source>Values last until the file is closed. None is saved.</source>
        <translation>Werte gelten bis zum Schließen der Datei. Keiner wird gespeichert.</translation>
    </message>
    <message>
        <source>There are no variables to give.</source>
        <translation>Es gibt keine Variablen anzugeben.</translation>
    </message>
</context>
<context>
    <name>sw::Verdict</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>sw::YamlPane</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Start with &quot;stackwright: 1&quot;, or add a resource from the palette.</source>
        <translation>Beginnen Sie mit „stackwright: 1“, oder fügen Sie eine Ressource aus der Palette hinzu.</translation>
    </message>
    <message>
        <source>Co&amp;mment lines in or out</source>
        <translation>Zeilen aus-/e&amp;inkommentieren</translation>
    </message>
    <message>
        <source>Complete the &amp;word</source>
        <translation>Wort er&amp;gänzen</translation>
    </message>
</context>
<context>
    <name>sw::ZoomControls</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
</TS>
