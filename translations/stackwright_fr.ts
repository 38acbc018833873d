<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Fields</name>
    <message>
        <source>Allowed requests</source>
        <translation>Requêtes autorisées</translation>
    </message>
    <message>
        <source>Further addresses</source>
        <translation>Autres adresses</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adopter</translation>
    </message>
    <message>
        <source>Allocation pools</source>
        <translation>Pools d’allocation</translation>
    </message>
    <message>
        <source>Allowed addresses</source>
        <translation>Adresses autorisées</translation>
    </message>
    <message>
        <source>Allowed ranges</source>
        <translation>Plages autorisées</translation>
    </message>
    <message>
        <source>ALPN protocols</source>
        <translation>Protocoles ALPN</translation>
    </message>
    <message>
        <source>API address</source>
        <translation>Adresse de l’API</translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation>Identifiant d’application</translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation>ID de l’identifiant</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Keystone URL</source>
        <translation>URL de Keystone</translation>
    </message>
    <message>
        <source>Availability zone</source>
        <translation>Zone de disponibilité</translation>
    </message>
    <message>
        <source>Availability zones</source>
        <translation>Zones de disponibilité</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Secours</translation>
    </message>
    <message>
        <source>Boot volume</source>
        <translation>Volume de démarrage</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>Certificat de l’AC</translation>
    </message>
    <message>
        <source>Capture as</source>
        <translation>Capturer sous</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Address range</source>
        <translation>Plage d’adresses</translation>
    </message>
    <message>
        <source>Client authentication</source>
        <translation>Authentification client</translation>
    </message>
    <message>
        <source>Clients&apos; CA</source>
        <translation>AC des clients</translation>
    </message>
    <message>
        <source>Clients&apos; revocations</source>
        <translation>Révocations des clients</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>OpenStack cloud provider</source>
        <translation>Cloud provider OpenStack</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Config drive</source>
        <translation>Config drive</translation>
    </message>
    <message>
        <source>Connection limit</source>
        <translation>Limite de connexions</translation>
    </message>
    <message>
        <source>Container format</source>
        <translation>Format de conteneur</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Plan de contrôle</translation>
    </message>
    <message>
        <source>Cookie name</source>
        <translation>Nom du cookie</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Create before destroy</source>
        <translation>Créer avant de détruire</translation>
    </message>
    <message>
        <source>Revocation list</source>
        <translation>Liste de révocation</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Default pool</source>
        <translation>Pool par défaut</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificat</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Dépend de</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Disk format</source>
        <translation>Format de disque</translation>
    </message>
    <message>
        <source>Name servers</source>
        <translation>Serveurs de noms</translation>
    </message>
    <message>
        <source>DNS domain</source>
        <translation>Domaine DNS</translation>
    </message>
    <message>
        <source>DNS name</source>
        <translation>Nom DNS</translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation>Enregistrements DNS</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>Zone DNS</translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation>Hôte Docker</translation>
    </message>
    <message>
        <source>Domain name</source>
        <translation>Nom de domaine</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>DHCP</source>
        <translation>DHCP</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>IP version</source>
        <translation>Version IP</translation>
    </message>
    <message>
        <source>Use an existing one</source>
        <translation>Utiliser l’existant</translation>
    </message>
    <message>
        <source>Good codes</source>
        <translation>Codes attendus</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Expiration</translation>
    </message>
    <message>
        <source>External network</source>
        <translation>Réseau externe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Fixed IP</source>
        <translation>IP fixe</translation>
    </message>
    <message>
        <source>Fixed IPs</source>
        <translation>IP fixes</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Gabarit</translation>
    </message>
    <message>
        <source>Flavor ID</source>
        <translation>ID du gabarit</translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation>IP flottante</translation>
    </message>
    <message>
        <source>Floating IP association</source>
        <translation>Association d’IP flottante</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Pour chaque</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>From group</source>
        <translation>Depuis le groupe</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Passerelle</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Host key</source>
        <translation>Clé d’hôte</translation>
    </message>
    <message>
        <source>Host routes</source>
        <translation>Routes d’hôte</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hôtes</translation>
    </message>
    <message>
        <source>HSTS subdomains</source>
        <translation>Sous-domaines HSTS</translation>
    </message>
    <message>
        <source>HSTS seconds</source>
        <translation>Durée HSTS (s)</translation>
    </message>
    <message>
        <source>HSTS preload</source>
        <translation>Préchargement HSTS</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Adresse web</translation>
    </message>
    <message>
        <source>HTTP method</source>
        <translation>Méthode HTTP</translation>
    </message>
    <message>
        <source>HTTP version</source>
        <translation>Version HTTP</translation>
    </message>
    <message>
        <source>ICMP code</source>
        <translation>Code ICMP</translation>
    </message>
    <message>
        <source>ICMP type</source>
        <translation>Type ICMP</translation>
    </message>
    <message>
        <source>Ignore changes to</source>
        <translation>Changements ignorés</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Image repository</source>
        <translation>Dépôt d’images</translation>
    </message>
    <message>
        <source>Insert headers</source>
        <translation>En-têtes insérés</translation>
    </message>
    <message>
        <source>Install script URL</source>
        <translation>URL d’installation</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>Adresse IP</translation>
    </message>
    <message>
        <source>IPv6 address mode</source>
        <translation>Mode d’adressage IPv6</translation>
    </message>
    <message>
        <source>IPv6 advertisements</source>
        <translation>Annonces IPv6</translation>
    </message>
    <message>
        <source>Keep on destroy</source>
        <translation>Garder à la destruction</translation>
    </message>
    <message>
        <source>Keepers</source>
        <translation>Valeurs surveillées</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Fichier de clé</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Paire de clés</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Settings for kubeadm</source>
        <translation>Paramètres de kubeadm</translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation>Cluster Kubernetes</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation>Membre de pool</translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation>Sonde de santé</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>Listeners</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Répartiteur de charge</translation>
    </message>
    <message>
        <source>Commands for this computer</source>
        <translation>Commandes locales</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>Fichier local</translation>
    </message>
    <message>
        <source>MAC address</source>
        <translation>Adresse MAC</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>File on node</source>
        <translation>Fichier sur le nœud</translation>
    </message>
    <message>
        <source>Masters</source>
        <translation>Serveurs maîtres</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation>Succès requis</translation>
    </message>
    <message>
        <source>Max retries down</source>
        <translation>Échecs avant retrait</translation>
    </message>
    <message>
        <source>Most per host</source>
        <translation>Maximum par hôte</translation>
    </message>
    <message>
        <source>Member port</source>
        <translation>Port des membres</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Métadonnées</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Least disk in GiB</source>
        <translation>Disque min. (Gio)</translation>
    </message>
    <message>
        <source>Least memory in MiB</source>
        <translation>Mémoire min. (Mio)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Monitor address</source>
        <translation>Adresse sondée</translation>
    </message>
    <message>
        <source>Monitor port</source>
        <translation>Port sondé</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Déplacé depuis</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Réseaux</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>Prochain saut</translation>
    </message>
    <message>
        <source>On destroy</source>
        <translation>À la destruction</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>En cas d’échec</translation>
    </message>
    <message>
        <source>Overwrite another&apos;s file</source>
        <translation>Écraser un fichier tiers</translation>
    </message>
    <message>
        <source>Package source</source>
        <translation>Source des paquets</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Persistence granularity</source>
        <translation>Granularité de persistance</translation>
    </message>
    <message>
        <source>Persistence timeout</source>
        <translation>Délai de persistance</translation>
    </message>
    <message>
        <source>Pod network</source>
        <translation>Réseau des pods</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Port security</source>
        <translation>Sécurité de port</translation>
    </message>
    <message>
        <source>Power state</source>
        <translation>Alimentation</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Protéger</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Provisionnement</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clé publique</translation>
    </message>
    <message>
        <source>Random value</source>
        <translation>Valeur aléatoire</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Registry mirrors</source>
        <translation>Miroirs de registre</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Nouveaux essais</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>À la fois</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Routeur</translation>
    </message>
    <message>
        <source>Router interface</source>
        <translation>Interface de routeur</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Scheduler hints</source>
        <translation>Indications de placement</translation>
    </message>
    <message>
        <source>Script file</source>
        <translation>Fichier de script</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>Groupe de sécurité</translation>
    </message>
    <message>
        <source>Security group rule</source>
        <translation>Règle de sécurité</translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation>Groupes de sécurité</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensible</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Server group</source>
        <translation>Groupe de serveurs</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Persistance</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Size in GiB</source>
        <translation>Taille (Gio)</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>SNI certificates</source>
        <translation>Certificats SNI</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Socket</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Copie de</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Ponctuation</translation>
    </message>
    <message>
        <source>SSH login</source>
        <translation>Connexion SSH</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Stateful</source>
        <translation>Avec état</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Storage driver</source>
        <translation>Pilote de stockage</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Sous-réseau</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Sous-réseaux</translation>
    </message>
    <message>
        <source>As root</source>
        <translation>En root</translation>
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
        <translation>Délai</translation>
    </message>
    <message>
        <source>Timeout client data</source>
        <translation>Délai données client</translation>
    </message>
    <message>
        <source>Timeout member connect</source>
        <translation>Délai connexion membre</translation>
    </message>
    <message>
        <source>Timeout member data</source>
        <translation>Délai données membre</translation>
    </message>
    <message>
        <source>Timeout TCP inspect</source>
        <translation>Délai inspection TCP</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Délais</translation>
    </message>
    <message>
        <source>TLS ciphers</source>
        <translation>Chiffrements TLS</translation>
    </message>
    <message>
        <source>TLS to members</source>
        <translation>TLS vers les membres</translation>
    </message>
    <message>
        <source>TLS names</source>
        <translation>Noms TLS</translation>
    </message>
    <message>
        <source>TLS port</source>
        <translation>Port TLS</translation>
    </message>
    <message>
        <source>TLS versions</source>
        <translation>Versions TLS</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>To group</source>
        <translation>Vers le groupe</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Déclencheurs</translation>
    </message>
    <message>
        <source>TTL in seconds</source>
        <translation>TTL (s)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>Sans restriction</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>Chemin d’URL</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>User data</source>
        <translation>Données utilisateur</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Via</translation>
    </message>
    <message>
        <source>QoS policy ID</source>
        <translation>ID de politique QoS</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Volume attachment</source>
        <translation>Attachement de volume</translation>
    </message>
    <message>
        <source>Volume type</source>
        <translation>Type de volume</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Workers</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>Auditée</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Delete default rules</source>
        <translation>Supprimer les règles par défaut</translation>
    </message>
    <message>
        <source>Destination address</source>
        <translation>Adresse de destination</translation>
    </message>
    <message>
        <source>Destination port</source>
        <translation>Port de destination</translation>
    </message>
    <message>
        <source>Egress policy</source>
        <translation>Politique sortante</translation>
    </message>
    <message>
        <source>Firewall group</source>
        <translation>Groupe de pare-feu</translation>
    </message>
    <message>
        <source>Firewall policy</source>
        <translation>Politique de pare-feu</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Firewall rule</source>
        <translation>Règle de pare-feu</translation>
    </message>
    <message>
        <source>Ingress policy</source>
        <translation>Politique entrante</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>L7 policy</source>
        <translation>Politique L7</translation>
    </message>
    <message>
        <source>L7 rule</source>
        <translation>Règle L7</translation>
    </message>
    <message>
        <source>Multiattach</source>
        <translation>Attachement multiple</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Preconditions</source>
        <translation>Préconditions</translation>
    </message>
    <message>
        <source>Redirect status</source>
        <translation>Statut de redirection</translation>
    </message>
    <message>
        <source>Redirect to pool</source>
        <translation>Rediriger vers le pool</translation>
    </message>
    <message>
        <source>Redirect prefix</source>
        <translation>Préfixe de redirection</translation>
    </message>
    <message>
        <source>Redirect to URL</source>
        <translation>Rediriger vers l’URL</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Partagé</translation>
    </message>
    <message>
        <source>Source address</source>
        <translation>Adresse source</translation>
    </message>
    <message>
        <source>Source port</source>
        <translation>Port source</translation>
    </message>
</context>
<context>
    <name>Functions</name>
    <message>
        <source>The address with this number in the range; negative numbers count from its end.</source>
        <translation>L’adresse portant ce numéro dans la plage&#xa0;; un numéro négatif compte depuis la fin.</translation>
    </message>
    <message>
        <source>The subnet with this number among those whose prefix is so many bits longer.</source>
        <translation>Le sous-réseau portant ce numéro parmi ceux dont le préfixe est allongé d’autant de bits.</translation>
    </message>
    <message>
        <source>Whether an address or a range lies within the range.</source>
        <translation>Indique si une adresse ou une plage est incluse dans la plage.</translation>
    </message>
    <message>
        <source>The netmask of an IPv4 range.</source>
        <translation>Le masque d’une plage IPv4.</translation>
    </message>
    <message>
        <source>Consecutive subnets, each with a prefix that is so many bits longer.</source>
        <translation>Des sous-réseaux consécutifs, chacun avec un préfixe allongé d’autant de bits.</translation>
    </message>
    <message>
        <source>The text&apos;s UTF-8 bytes in Base64.</source>
        <translation>Les octets UTF-8 du texte, en Base64.</translation>
    </message>
    <message>
        <source>The value as compact JSON.</source>
        <translation>La valeur en JSON compact.</translation>
    </message>
    <message>
        <source>The UTF-8 text that the Base64 holds.</source>
        <translation>Le texte UTF-8 contenu dans le Base64.</translation>
    </message>
    <message>
        <source>The UTF-8 text that base64gzip packed.</source>
        <translation>Le texte UTF-8 compressé par base64gzip.</translation>
    </message>
    <message>
        <source>The text compressed with gzip, in Base64.</source>
        <translation>Le texte compressé avec gzip, en Base64.</translation>
    </message>
    <message>
        <source>A map for each row, with the first row as the keys.</source>
        <translation>Un dictionnaire par ligne, la première ligne donnant les clés.</translation>
    </message>
    <message>
        <source>A file&apos;s bytes in Base64.</source>
        <translation>Les octets d’un fichier, en Base64.</translation>
    </message>
    <message>
        <source>The value that the JSON describes.</source>
        <translation>La valeur décrite par le JSON.</translation>
    </message>
    <message>
        <source>The text behind a part of a query string.</source>
        <translation>Le texte encodé dans un élément de chaîne de requête.</translation>
    </message>
    <message>
        <source>The text as a part of a query string.</source>
        <translation>Le texte encodé pour une chaîne de requête.</translation>
    </message>
    <message>
        <source>The path made absolute.</source>
        <translation>Le chemin rendu absolu.</translation>
    </message>
    <message>
        <source>The last part of a path.</source>
        <translation>La dernière partie d’un chemin.</translation>
    </message>
    <message>
        <source>A path without its last part.</source>
        <translation>Un chemin sans sa dernière partie.</translation>
    </message>
    <message>
        <source>The text of a file.</source>
        <translation>Le texte d’un fichier.</translation>
    </message>
    <message>
        <source>Whether there is such a file.</source>
        <translation>Indique si ce fichier existe.</translation>
    </message>
    <message>
        <source>The files below a folder that match a pattern with `*`, `**`, `?`, `[a-z]` or `{a,b}`, sorted.</source>
        <translation>Les fichiers d’un dossier qui correspondent à un motif avec `*`, `**`, `?`, `[a-z]` ou `{a,b}`, triés.</translation>
    </message>
    <message>
        <source>The path with a leading ~ as the home folder.</source>
        <translation>Le chemin, le ~ initial devenant le dossier personnel.</translation>
    </message>
    <message>
        <source>The MD5 hash of the text, in hexadecimal.</source>
        <translation>L’empreinte MD5 du texte, en hexadécimal.</translation>
    </message>
    <message>
        <source>The MD5 hash of a file, in hexadecimal.</source>
        <translation>L’empreinte MD5 d’un fichier, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-1 hash of the text, in hexadecimal.</source>
        <translation>L’empreinte SHA-1 du texte, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-1 hash of a file, in hexadecimal.</source>
        <translation>L’empreinte SHA-1 d’un fichier, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in hexadecimal.</source>
        <translation>L’empreinte SHA-256 du texte, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in hexadecimal.</source>
        <translation>L’empreinte SHA-256 d’un fichier, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of the text, in Base64.</source>
        <translation>L’empreinte SHA-256 du texte, en Base64.</translation>
    </message>
    <message>
        <source>The SHA-256 hash of a file, in Base64.</source>
        <translation>L’empreinte SHA-256 d’un fichier, en Base64.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in hexadecimal.</source>
        <translation>L’empreinte SHA-512 du texte, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in hexadecimal.</source>
        <translation>L’empreinte SHA-512 d’un fichier, en hexadécimal.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of the text, in Base64.</source>
        <translation>L’empreinte SHA-512 du texte, en Base64.</translation>
    </message>
    <message>
        <source>The SHA-512 hash of a file, in Base64.</source>
        <translation>L’empreinte SHA-512 d’un fichier, en Base64.</translation>
    </message>
    <message>
        <source>A UUID that stays the same for this place in this stack. It is no secret.</source>
        <translation>Un UUID qui reste le même à cet endroit de cette stack. Ce n’est pas un secret.</translation>
    </message>
    <message>
        <source>The UUID of a name in dns, url, oid, x500 or the namespace with this UUID.</source>
        <translation>L’UUID d’un nom dans dns, url, oid, x500 ou l’espace de noms ayant cet UUID.</translation>
    </message>
    <message>
        <source>The items of all the lists, in one list.</source>
        <translation>Les éléments de toutes les listes, en une seule.</translation>
    </message>
    <message>
        <source>Whether the list holds the value.</source>
        <translation>Indique si la liste contient la valeur.</translation>
    </message>
    <message>
        <source>One item; the index wraps around.</source>
        <translation>Un élément&#xa0;; l’indice reboucle.</translation>
    </message>
    <message>
        <source>The items of nested lists, in one list.</source>
        <translation>Les éléments de listes imbriquées, en une seule liste.</translation>
    </message>
    <message>
        <source>The number of items, entries or characters.</source>
        <translation>Le nombre d’éléments, d’entrées ou de caractères.</translation>
    </message>
    <message>
        <source>The numbers from the start up to, but not including, the limit.</source>
        <translation>Les nombres du début jusqu’à la limite, exclue.</translation>
    </message>
    <message>
        <source>Whether every item is true.</source>
        <translation>Indique si tous les éléments sont vrais.</translation>
    </message>
    <message>
        <source>Whether any item is true.</source>
        <translation>Indique si au moins un élément est vrai.</translation>
    </message>
    <message>
        <source>The list cut into lists of this size.</source>
        <translation>La liste découpée en listes de cette taille.</translation>
    </message>
    <message>
        <source>The first list that is not empty.</source>
        <translation>La première liste non vide.</translation>
    </message>
    <message>
        <source>The items as text, without those that are null or empty.</source>
        <translation>Les éléments en texte, sauf ceux qui sont null ou vides.</translation>
    </message>
    <message>
        <source>The position of the first item that equals the value.</source>
        <translation>La position du premier élément égal à la valeur.</translation>
    </message>
    <message>
        <source>The values as a list, as older configurations write it.</source>
        <translation>Les valeurs en liste, comme dans les anciennes configurations.</translation>
    </message>
    <message>
        <source>The values whose key, at the same position, is wanted.</source>
        <translation>Les valeurs dont la clé, à la même position, est recherchée.</translation>
    </message>
    <message>
        <source>The only item, or null for an empty list.</source>
        <translation>L’unique élément, ou null pour une liste vide.</translation>
    </message>
    <message>
        <source>The items in reverse order.</source>
        <translation>Les éléments dans l’ordre inverse.</translation>
    </message>
    <message>
        <source>The items from the start up to, but not including, the end.</source>
        <translation>Les éléments du début jusqu’à la fin, exclue.</translation>
    </message>
    <message>
        <source>The items as text, sorted.</source>
        <translation>Les éléments en texte, triés.</translation>
    </message>
    <message>
        <source>The keys of a map, sorted.</source>
        <translation>Les clés d’un dictionnaire, triées.</translation>
    </message>
    <message>
        <source>A map&apos;s entry, or the default if it has none.</source>
        <translation>L’entrée d’un dictionnaire, ou sinon la valeur par défaut.</translation>
    </message>
    <message>
        <source>The entries of all the maps; later ones win.</source>
        <translation>Les entrées de tous les dictionnaires&#xa0;; les derniers l’emportent.</translation>
    </message>
    <message>
        <source>The values of a map, in the order of its keys.</source>
        <translation>Les valeurs d’un dictionnaire, dans l’ordre de ses clés.</translation>
    </message>
    <message>
        <source>A map from keys and values in turn, as older configurations write it.</source>
        <translation>Un dictionnaire fait de clés et de valeurs alternées, comme dans les anciennes configurations.</translation>
    </message>
    <message>
        <source>For each text in a map of lists, the keys whose list holds it.</source>
        <translation>Pour chaque texte d’un dictionnaire de listes, les clés dont la liste le contient.</translation>
    </message>
    <message>
        <source>A map from a list of keys and a list of values.</source>
        <translation>Un dictionnaire fait d’une liste de clés et d’une liste de valeurs.</translation>
    </message>
    <message>
        <source>The greatest number.</source>
        <translation>Le plus grand nombre.</translation>
    </message>
    <message>
        <source>The smallest number.</source>
        <translation>Le plus petit nombre.</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Le nombre sans son signe.</translation>
    </message>
    <message>
        <source>The number rounded up.</source>
        <translation>Le nombre arrondi à l’entier supérieur.</translation>
    </message>
    <message>
        <source>The number rounded down.</source>
        <translation>Le nombre arrondi à l’entier inférieur.</translation>
    </message>
    <message>
        <source>The logarithm.</source>
        <translation>Le logarithme.</translation>
    </message>
    <message>
        <source>The whole number that the text spells in a base from 2 to 62.</source>
        <translation>L’entier que représente le texte dans une base de 2 à 62.</translation>
    </message>
    <message>
        <source>The number to a power.</source>
        <translation>Le nombre élevé à une puissance.</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1, 0 ou 1.</translation>
    </message>
    <message>
        <source>The total of the numbers.</source>
        <translation>La somme des nombres.</translation>
    </message>
    <message>
        <source>The text with each match replaced; a search within slashes is a regular expression.</source>
        <translation>Le texte, chaque occurrence remplacée&#xa0;; entre barres obliques, la recherche est une expression régulière.</translation>
    </message>
    <message>
        <source>The parts of the text between separators.</source>
        <translation>Les parties du texte entre les séparateurs.</translation>
    </message>
    <message>
        <source>The first match; with groups, a list or a map of what they caught.</source>
        <translation>La première correspondance&#xa0;; avec des groupes, une liste ou un dictionnaire de leurs captures.</translation>
    </message>
    <message>
        <source>A list of all the matches.</source>
        <translation>La liste de toutes les correspondances.</translation>
    </message>
    <message>
        <source>The list without its repeats.</source>
        <translation>La liste sans ses doublons.</translation>
    </message>
    <message>
        <source>The list sorted and without its repeats.</source>
        <translation>La liste triée et sans doublons.</translation>
    </message>
    <message>
        <source>The items that all the lists hold, sorted.</source>
        <translation>Les éléments communs à toutes les listes, triés.</translation>
    </message>
    <message>
        <source>Every way to pick one item from each list.</source>
        <translation>Toutes les façons de prendre un élément dans chaque liste.</translation>
    </message>
    <message>
        <source>The items that the other list lacks, sorted.</source>
        <translation>Les éléments absents de l’autre liste, triés.</translation>
    </message>
    <message>
        <source>The items that any of the lists holds, sorted.</source>
        <translation>Les éléments présents dans au moins une liste, triés.</translation>
    </message>
    <message>
        <source>A file rendered as a template that sees the map&apos;s entries.</source>
        <translation>Un fichier rendu comme un modèle qui voit les entrées du dictionnaire.</translation>
    </message>
    <message>
        <source>Text rendered as a template that sees the map&apos;s entries.</source>
        <translation>Un texte rendu comme un modèle qui voit les entrées du dictionnaire.</translation>
    </message>
    <message>
        <source>The pattern with each verb, such as %s or %d, filled in.</source>
        <translation>Le format, chaque spécificateur tel que %s ou %d étant remplacé.</translation>
    </message>
    <message>
        <source>The pattern filled in once for each item of the lists.</source>
        <translation>Le format rempli une fois par élément des listes.</translation>
    </message>
    <message>
        <source>The items as one text, with the separator between them.</source>
        <translation>Les éléments en un seul texte, joints par le séparateur.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Le texte en minuscules.</translation>
    </message>
    <message>
        <source>The text without line ends at its end.</source>
        <translation>Le texte sans ses sauts de ligne finaux.</translation>
    </message>
    <message>
        <source>Whether the text ends so.</source>
        <translation>Indique si le texte finit ainsi.</translation>
    </message>
    <message>
        <source>The text with each line but the first indented.</source>
        <translation>Le texte, chaque ligne indentée sauf la première.</translation>
    </message>
    <message>
        <source>Whether the text starts so.</source>
        <translation>Indique si le texte commence ainsi.</translation>
    </message>
    <message>
        <source>Whether the text holds the part.</source>
        <translation>Indique si le texte contient ce fragment.</translation>
    </message>
    <message>
        <source>The characters in reverse order.</source>
        <translation>Les caractères dans l’ordre inverse.</translation>
    </message>
    <message>
        <source>Some characters; a negative offset counts from the end, and a length of -1 takes the rest.</source>
        <translation>Une partie du texte&#xa0;; un décalage négatif compte depuis la fin, et une longueur de -1 prend le reste.</translation>
    </message>
    <message>
        <source>The text with each word capitalised.</source>
        <translation>Le texte avec une majuscule à chaque mot.</translation>
    </message>
    <message>
        <source>The text without these characters at its ends.</source>
        <translation>Le texte sans ces caractères à ses extrémités.</translation>
    </message>
    <message>
        <source>The text without the prefix, if it has it.</source>
        <translation>Le texte sans ce préfixe, s’il l’a.</translation>
    </message>
    <message>
        <source>The text without the suffix, if it has it.</source>
        <translation>Le texte sans ce suffixe, s’il l’a.</translation>
    </message>
    <message>
        <source>The text without blank space at its ends.</source>
        <translation>Le texte sans blancs à ses extrémités.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Le texte en majuscules.</translation>
    </message>
    <message>
        <source>Whether the expression gives a value without an error.</source>
        <translation>Indique si l’expression donne une valeur sans erreur.</translation>
    </message>
    <message>
        <source>The first value that is neither null nor empty text.</source>
        <translation>La première valeur qui n’est ni null ni un texte vide.</translation>
    </message>
    <message>
        <source>The value, no longer masked.</source>
        <translation>La valeur, démasquée.</translation>
    </message>
    <message>
        <source>The value, masked wherever it is shown.</source>
        <translation>La valeur, masquée partout où elle s’affiche.</translation>
    </message>
    <message>
        <source>The value as true or false.</source>
        <translation>La valeur en true ou false.</translation>
    </message>
    <message>
        <source>Whether the value is masked.</source>
        <translation>Indique si la valeur est masquée.</translation>
    </message>
    <message>
        <source>The list, all as text if it mixes text with numbers or bools.</source>
        <translation>La liste, toute en texte si elle mêle texte et nombres ou booléens.</translation>
    </message>
    <message>
        <source>The map, all as text if it mixes text with numbers or bools.</source>
        <translation>Le dictionnaire, tout en texte s’il mêle texte et nombres ou booléens.</translation>
    </message>
    <message>
        <source>The value as a number.</source>
        <translation>La valeur en nombre.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>La valeur en texte.</translation>
    </message>
    <message>
        <source>The value of the first expression that has no error.</source>
        <translation>La valeur de la première expression sans erreur.</translation>
    </message>
    <message>
        <source>The value that the YAML describes.</source>
        <translation>La valeur décrite par le YAML.</translation>
    </message>
    <message>
        <source>The value as YAML.</source>
        <translation>La valeur en YAML.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>The resources of another file, with inputs and outputs.</source>
        <translation>Les ressources d’un autre fichier, avec entrées et sorties.</translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation>Le fichier du module, relatif à celui-ci.</translation>
    </message>
    <message>
        <source>Values for the variables in its file.</source>
        <translation>Les valeurs des variables de son fichier.</translation>
    </message>
    <message>
        <source>In OpenSSL&apos;s format.</source>
        <translation>Au format OpenSSL.</translation>
    </message>
    <message>
        <source>Such as TLSv1.3.</source>
        <translation>Par exemple TLSv1.3.</translation>
    </message>
    <message>
        <source>Such as h2, the preferred first.</source>
        <translation>Par exemple h2, le préféré en premier.</translation>
    </message>
    <message>
        <source>As Octavia told it at the last apply.</source>
        <translation>Selon Octavia, au dernier déploiement.</translation>
    </message>
    <message>
        <source>By default GET.</source>
        <translation>Par défaut GET.</translation>
    </message>
    <message>
        <source>By default 1.0.</source>
        <translation>Par défaut 1.0.</translation>
    </message>
    <message>
        <source>Checks a pool&apos;s members, and takes out those that fail.</source>
        <translation>Teste les membres d’un pool et écarte ceux qui échouent.</translation>
    </message>
    <message>
        <source>The pool.</source>
        <translation>Le pool.</translation>
    </message>
    <message>
        <source>How it checks.</source>
        <translation>La méthode de test.</translation>
    </message>
    <message>
        <source>By default /.</source>
        <translation>Par défaut /.</translation>
    </message>
    <message>
        <source>Such as 200, &quot;200,202&quot; or 200-204.</source>
        <translation>Par exemple 200, &quot;200,202&quot; ou 200-204.</translation>
    </message>
    <message>
        <source>Seconds between checks; by default 5.</source>
        <translation>Secondes entre deux tests&#xa0;; par défaut 5.</translation>
    </message>
    <message>
        <source>Seconds that a check may take; by default 3.</source>
        <translation>Durée maximale d’un test, en secondes&#xa0;; par défaut 3.</translation>
    </message>
    <message>
        <source>Good checks that bring a member in; by default 3.</source>
        <translation>Tests réussis pour admettre un membre&#xa0;; par défaut 3.</translation>
    </message>
    <message>
        <source>Bad checks that take a member out; by default 3.</source>
        <translation>Tests échoués pour écarter un membre&#xa0;; par défaut 3.</translation>
    </message>
    <message>
        <source>For the Host header.</source>
        <translation>Pour l’en-tête Host.</translation>
    </message>
    <message>
        <source>Where the balancer reaches it; by default from its own.</source>
        <translation>Par où le répartiteur le joint&#xa0;; par défaut depuis son propre sous-réseau.</translation>
    </message>
    <message>
        <source>A server or address that a pool sends traffic to.</source>
        <translation>Un serveur ou une adresse auquel un pool envoie du trafic.</translation>
    </message>
    <message>
        <source>The server, at its first fixed address.</source>
        <translation>Le serveur, à sa première adresse fixe.</translation>
    </message>
    <message>
        <source>In place of a server.</source>
        <translation>À la place d’un serveur.</translation>
    </message>
    <message>
        <source>The port that it serves on.</source>
        <translation>Le port sur lequel il écoute.</translation>
    </message>
    <message>
        <source>Its share; by default 1. With 0 it gets nothing new.</source>
        <translation>Sa part&#xa0;; par défaut 1. Avec 0, il ne reçoit rien de nouveau.</translation>
    </message>
    <message>
        <source>Used only when all others are down.</source>
        <translation>Utilisé seulement si tous les autres sont en panne.</translation>
    </message>
    <message>
        <source>Where it is checked, if elsewhere.</source>
        <translation>L’adresse testée, si elle diffère.</translation>
    </message>
    <message>
        <source>The port that is checked, if another.</source>
        <translation>Le port testé, s’il diffère.</translation>
    </message>
    <message>
        <source>The members among which a listener spreads its traffic.</source>
        <translation>Les membres entre lesquels un listener répartit son trafic.</translation>
    </message>
    <message>
        <source>The listener whose default pool it becomes.</source>
        <translation>Le listener dont il devient le pool par défaut.</translation>
    </message>
    <message>
        <source>In place of a listener, for a pool that several share.</source>
        <translation>À la place d’un listener, pour un pool partagé par plusieurs.</translation>
    </message>
    <message>
        <source>What the members speak.</source>
        <translation>Le protocole des membres.</translation>
    </message>
    <message>
        <source>By default ROUND_ROBIN.</source>
        <translation>Par défaut ROUND_ROBIN.</translation>
    </message>
    <message>
        <source>Keeps a client with one member.</source>
        <translation>Garde un client sur le même membre.</translation>
    </message>
    <message>
        <source>Whether it speaks TLS to the members.</source>
        <translation>Indique s’il parle TLS aux membres.</translation>
    </message>
    <message>
        <source>The URL of the certificate that it shows to members.</source>
        <translation>L’URL du certificat qu’il présente aux membres.</translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for members.</source>
        <translation>L’URL de l’autorité qui certifie les membres.</translation>
    </message>
    <message>
        <source>The URL of that authority&apos;s revocation list.</source>
        <translation>L’URL de la liste de révocation de cette autorité.</translation>
    </message>
    <message>
        <source>Whether clients must show a certificate.</source>
        <translation>Indique si les clients doivent présenter un certificat.</translation>
    </message>
    <message>
        <source>A port on which a load balancer takes traffic.</source>
        <translation>Un port sur lequel un répartiteur de charge reçoit du trafic.</translation>
    </message>
    <message>
        <source>The load balancer.</source>
        <translation>Le répartiteur de charge.</translation>
    </message>
    <message>
        <source>HTTPS is passed through; TERMINATED_HTTPS ends here.</source>
        <translation>HTTPS est relayé tel quel&#xa0;; TERMINATED_HTTPS se termine ici.</translation>
    </message>
    <message>
        <source>The port that clients use.</source>
        <translation>Le port utilisé par les clients.</translation>
    </message>
    <message>
        <source>A pool that it shares with other listeners.</source>
        <translation>Un pool partagé avec d’autres listeners.</translation>
    </message>
    <message>
        <source>Who may connect; by default anyone.</source>
        <translation>Qui peut se connecter&#xa0;; par défaut tout le monde.</translation>
    </message>
    <message>
        <source>By default -1, for the provider&apos;s own.</source>
        <translation>Par défaut -1, pour celle du fournisseur.</translation>
    </message>
    <message>
        <source>Such as X-Forwarded-For: true.</source>
        <translation>Par exemple X-Forwarded-For: true.</translation>
    </message>
    <message>
        <source>Milliseconds that a client may be idle.</source>
        <translation>Inactivité permise à un client, en millisecondes.</translation>
    </message>
    <message>
        <source>Milliseconds that a member may be idle.</source>
        <translation>Inactivité permise à un membre, en millisecondes.</translation>
    </message>
    <message>
        <source>Milliseconds to reach a member.</source>
        <translation>Millisecondes pour joindre un membre.</translation>
    </message>
    <message>
        <source>Milliseconds to wait for more packets.</source>
        <translation>Millisecondes d’attente d’autres paquets.</translation>
    </message>
    <message>
        <source>The URL of its certificate in the key manager.</source>
        <translation>L’URL de son certificat dans le gestionnaire de clés.</translation>
    </message>
    <message>
        <source>The URLs of further certificates.</source>
        <translation>Les URL d’autres certificats.</translation>
    </message>
    <message>
        <source>The URL of the authority that vouches for clients.</source>
        <translation>L’URL de l’autorité qui certifie les clients.</translation>
    </message>
    <message>
        <source>Seconds for Strict-Transport-Security.</source>
        <translation>Secondes pour Strict-Transport-Security.</translation>
    </message>
    <message>
        <source>For Strict-Transport-Security.</source>
        <translation>Pour Strict-Transport-Security.</translation>
    </message>
    <message>
        <source>One address that spreads traffic over servers.</source>
        <translation>Une adresse qui répartit le trafic entre des serveurs.</translation>
    </message>
    <message>
        <source>Where its address comes from.</source>
        <translation>D’où vient son adresse.</translation>
    </message>
    <message>
        <source>In place of a subnet: the cloud picks one.</source>
        <translation>À la place d’un sous-réseau&#xa0;: le cloud en choisit un.</translation>
    </message>
    <message>
        <source>In place of a subnet: a port that holds its address.</source>
        <translation>À la place d’un sous-réseau&#xa0;: un port qui porte son adresse.</translation>
    </message>
    <message>
        <source>By default the cloud picks.</source>
        <translation>Par défaut, le cloud choisit.</translation>
    </message>
    <message>
        <source>Addresses on other subnets of the same network.</source>
        <translation>Des adresses sur d’autres sous-réseaux du même réseau.</translation>
    </message>
    <message>
        <source>In place of the group that Octavia keeps. From 2025.1.</source>
        <translation>À la place du groupe géré par Octavia. À partir de 2025.1.</translation>
    </message>
    <message>
        <source>Such as amphora or ovn.</source>
        <translation>Par exemple amphora ou ovn.</translation>
    </message>
    <message>
        <source>The ID of one of Octavia&apos;s flavors.</source>
        <translation>L’ID d’un gabarit d’Octavia.</translation>
    </message>
    <message>
        <source>One of Octavia&apos;s zones.</source>
        <translation>Une des zones d’Octavia.</translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s QoS extension.</source>
        <translation>Nécessite l’extension QoS du cloud.</translation>
    </message>
    <message>
        <source>Its fixed address.</source>
        <translation>Son adresse fixe.</translation>
    </message>
    <message>
        <source>The port that a floating address can lead to.</source>
        <translation>Le port auquel associer une adresse flottante.</translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the server.</source>
        <translation>En Gio. Il s’agrandit sur place&#xa0;; une taille inférieure remplace le serveur.</translation>
    </message>
    <message>
        <source>In place of the server&apos;s image.</source>
        <translation>À la place de l’image du serveur.</translation>
    </message>
    <message>
        <source>In place of all else: a volume that outlives the server.</source>
        <translation>À la place de tout le reste&#xa0;: un volume qui survit au serveur.</translation>
    </message>
    <message>
        <source>A size makes a root volume from the image, which grows in place and goes with the server; another image then replaces both. A volume&apos;s key boots from that volume, which stays. Expressions can read its id.</source>
        <translation>Une taille crée, à partir de l’image, un volume racine qui s’agrandit sur place et disparaît avec le serveur&#xa0;; une autre image remplace alors les deux. La clé d’un volume fait démarrer sur ce volume, qui reste. Les expressions peuvent lire son id.</translation>
    </message>
    <message>
        <source>A size of server. It can only be looked up, with &quot;existing&quot;.</source>
        <translation>Une taille de serveur. Elle peut seulement être recherchée, avec «&#xa0;existing&#xa0;».</translation>
    </message>
    <message>
        <source>As the cloud&apos;s operator chose it.</source>
        <translation>Au choix de l’opérateur du cloud.</translation>
    </message>
    <message>
        <source>How many processors.</source>
        <translation>Le nombre de processeurs.</translation>
    </message>
    <message>
        <source>Memory, in MiB.</source>
        <translation>La mémoire, en Mio.</translation>
    </message>
    <message>
        <source>The root disk, in GiB.</source>
        <translation>Le disque racine, en Gio.</translation>
    </message>
    <message>
        <source>A second disk, in GiB.</source>
        <translation>Un second disque, en Gio.</translation>
    </message>
    <message>
        <source>By default the stack&apos;s name, the key and the index.</source>
        <translation>Par défaut le nom de la stack, la clé et l’indice.</translation>
    </message>
    <message>
        <source>Free text.</source>
        <translation>Texte libre.</translation>
    </message>
    <message>
        <source>Tags that others add are left alone.</source>
        <translation>Les tags ajoutés par d’autres sont conservés.</translation>
    </message>
    <message>
        <source>Keys that others add are left alone.</source>
        <translation>Les clés ajoutées par d’autres sont conservées.</translation>
    </message>
    <message>
        <source>False switches it off.</source>
        <translation>La valeur false met hors service.</translation>
    </message>
    <message>
        <source>A public key for new servers. It belongs to the user, not to the project.</source>
        <translation>Une clé publique pour les nouveaux serveurs. Elle appartient à l’utilisateur, pas au projet.</translation>
    </message>
    <message>
        <source>In OpenSSH&apos;s format. Without it a key is generated and used for SSH. Running servers keep the key that they were built with.</source>
        <translation>Au format OpenSSH. À défaut, une clé est générée et sert pour SSH. Les serveurs existants gardent leur clé d’origine.</translation>
    </message>
    <message>
        <source>As the cloud computes it.</source>
        <translation>Telle que le cloud la calcule.</translation>
    </message>
    <message>
        <source>Of a generated key, in OpenSSH&apos;s format.</source>
        <translation>Celle d’une clé générée, au format OpenSSH.</translation>
    </message>
    <message>
        <source>Keeps its servers together or apart.</source>
        <translation>Regroupe ou sépare ses serveurs.</translation>
    </message>
    <message>
        <source>The soft ones give way when they cannot be met.</source>
        <translation>Les politiques soft cèdent si elles ne peuvent être respectées.</translation>
    </message>
    <message>
        <source>Only with anti-affinity.</source>
        <translation>Seulement avec anti-affinity.</translation>
    </message>
    <message>
        <source>Lets a program log in to this project as you. Keystone lets none make another unless it is unrestricted.</source>
        <translation>Permet à un programme de se connecter à ce projet en votre nom. Pour Keystone, seul un identifiant sans restriction peut en créer un autre.</translation>
    </message>
    <message>
        <source>By default all that you have in the project.</source>
        <translation>Par défaut tous ceux que vous avez dans le projet.</translation>
    </message>
    <message>
        <source>Such as 2030-01-31, in UTC. By default never.</source>
        <translation>Par exemple 2030-01-31, en UTC. Par défaut jamais.</translation>
    </message>
    <message>
        <source>The only requests that it may make. By default any.</source>
        <translation>Les seules requêtes permises. Par défaut toutes.</translation>
    </message>
    <message>
        <source>Whether it may make further credentials and trusts.</source>
        <translation>Indique s’il peut créer d’autres identifiants et des trusts.</translation>
    </message>
    <message>
        <source>Sensitive. Only the state has it, encrypted.</source>
        <translation>Sensible. Seul l’état le contient, chiffré.</translation>
    </message>
    <message>
        <source>A domain that the cloud&apos;s name servers answer for.</source>
        <translation>Un domaine servi par les serveurs de noms du cloud.</translation>
    </message>
    <message>
        <source>The domain, such as example.org.</source>
        <translation>Le domaine, par exemple example.org.</translation>
    </message>
    <message>
        <source>Of whoever looks after it.</source>
        <translation>Celui de son responsable.</translation>
    </message>
    <message>
        <source>Seconds for which its records may be cached.</source>
        <translation>Durée de cache de ses enregistrements, en secondes.</translation>
    </message>
    <message>
        <source>By default PRIMARY.</source>
        <translation>Par défaut PRIMARY.</translation>
    </message>
    <message>
        <source>The servers that a secondary zone is copied from.</source>
        <translation>Les serveurs d’où une zone secondaire est copiée.</translation>
    </message>
    <message>
        <source>Hints for choosing its name servers.</source>
        <translation>Indications pour le choix de ses serveurs de noms.</translation>
    </message>
    <message>
        <source>The zone.</source>
        <translation>La zone.</translation>
    </message>
    <message>
        <source>The records of one name and type.</source>
        <translation>Les enregistrements de même nom et de même type.</translation>
    </message>
    <message>
        <source>Such as www, www.example.org, or &quot;@&quot; for the zone itself.</source>
        <translation>Par exemple www, www.example.org, ou «&#xa0;@&#xa0;» pour la zone elle-même.</translation>
    </message>
    <message>
        <source>What its records are.</source>
        <translation>Le type de ses enregistrements.</translation>
    </message>
    <message>
        <source>Their data. Quotes and final dots are added where needed.</source>
        <translation>Leurs données. Guillemets et points finaux sont ajoutés au besoin.</translation>
    </message>
    <message>
        <source>Seconds for which they may be cached; by default the zone&apos;s.</source>
        <translation>Leur durée de cache, en secondes&#xa0;; par défaut celle de la zone.</translation>
    </message>
    <message>
        <source>The server or host to install it on.</source>
        <translation>Le serveur ou l’hôte où l’installer.</translation>
    </message>
    <message>
        <source>A Docker daemon, installed over SSH.</source>
        <translation>Un démon Docker, installé par SSH.</translation>
    </message>
    <message>
        <source>By default Docker chooses.</source>
        <translation>Par défaut, Docker choisit.</translation>
    </message>
    <message>
        <source>A script that installs Docker, in place of the distribution&apos;s package.</source>
        <translation>Un script qui installe Docker, à la place du paquet de la distribution.</translation>
    </message>
    <message>
        <source>Web addresses of mirrors for images.</source>
        <translation>Les adresses web de miroirs d’images.</translation>
    </message>
    <message>
        <source>For containers. By default that of the host&apos;s network.</source>
        <translation>Pour les conteneurs. Par défaut celle du réseau de l’hôte.</translation>
    </message>
    <message>
        <source>Listens here, usually 2376, for clients with its certificate.</source>
        <translation>Écoute sur ce port, souvent 2376, les clients munis de son certificat.</translation>
    </message>
    <message>
        <source>More names and addresses for the daemon&apos;s certificate.</source>
        <translation>D’autres noms et adresses pour le certificat du démon.</translation>
    </message>
    <message>
        <source>Tells several swarms apart.</source>
        <translation>Distingue plusieurs swarms.</translation>
    </message>
    <message>
        <source>Joins the stack&apos;s swarm as a manager or a worker.</source>
        <translation>Rejoint le swarm de la stack comme manager ou worker.</translation>
    </message>
    <message>
        <source>For DOCKER_HOST.</source>
        <translation>Pour DOCKER_HOST.</translation>
    </message>
    <message>
        <source>As the daemon tells it.</source>
        <translation>Selon le démon.</translation>
    </message>
    <message>
        <source>With tls_port, in PEM.</source>
        <translation>Avec tls_port, en PEM.</translation>
    </message>
    <message>
        <source>Who logs in, such as debian or ubuntu.</source>
        <translation>L’utilisateur qui se connecte, par exemple debian ou ubuntu.</translation>
    </message>
    <message>
        <source>By default 22.</source>
        <translation>Par défaut 22.</translation>
    </message>
    <message>
        <source>A private key&apos;s path. By default the generated key, the agent, then the usual files.</source>
        <translation>Le chemin d’une clé privée. Par défaut la clé générée, l’agent, puis les fichiers habituels.</translation>
    </message>
    <message>
        <source>For the login, and for sudo if it asks.</source>
        <translation>Pour la connexion, et pour sudo s’il le demande.</translation>
    </message>
    <message>
        <source>The public key that it must show; one a line.</source>
        <translation>La clé publique qu’il doit présenter&#xa0;; une par ligne.</translation>
    </message>
    <message>
        <source>The bastion through which it is reached.</source>
        <translation>Le bastion par lequel on le joint.</translation>
    </message>
    <message>
        <source>How to log in. A change touches nothing by itself.</source>
        <translation>Comment se connecter. Un changement ne modifie rien en soi.</translation>
    </message>
    <message>
        <source>A machine that exists already, in any cloud or none.</source>
        <translation>Une machine qui existe déjà, dans un cloud ou non.</translation>
    </message>
    <message>
        <source>An address, a name, or a Host of ~/.ssh/config. Another one means another machine.</source>
        <translation>Une adresse, un nom ou un Host de ~/.ssh/config. En changer désigne une autre machine.</translation>
    </message>
    <message>
        <source>Its address, as written.</source>
        <translation>Son adresse, telle qu’écrite.</translation>
    </message>
    <message>
        <source>Such as os_distro. Those that others add are left alone.</source>
        <translation>Par exemple os_distro. Celles ajoutées par d’autres sont conservées.</translation>
    </message>
    <message>
        <source>A disk image, uploaded from this machine. A server or volume names it by its key.</source>
        <translation>Une image disque, envoyée depuis cette machine. Un serveur ou un volume la désigne par sa clé.</translation>
    </message>
    <message>
        <source>Its path. Other content replaces the image; another path does not.</source>
        <translation>Son chemin. Un autre contenu remplace l’image&#xa0;; un autre chemin, non.</translation>
    </message>
    <message>
        <source>By default what the file&apos;s header says, or else raw.</source>
        <translation>Par défaut selon l’en-tête du fichier, sinon raw.</translation>
    </message>
    <message>
        <source>The smallest disk that it boots from, in GiB.</source>
        <translation>Le plus petit disque sur lequel elle démarre, en Gio.</translation>
    </message>
    <message>
        <source>The least memory that it boots with, in MiB.</source>
        <translation>La mémoire minimale pour démarrer, en Mio.</translation>
    </message>
    <message>
        <source>A shared image is seen only by the projects that it is shared with.</source>
        <translation>Une image partagée n’est visible que des projets avec lesquels elle l’est.</translation>
    </message>
    <message>
        <source>By default bare.</source>
        <translation>Par défaut bare.</translation>
    </message>
    <message>
        <source>The size of its data.</source>
        <translation>La taille de ses données.</translation>
    </message>
    <message>
        <source>The MD5 of its data.</source>
        <translation>Le MD5 de ses données.</translation>
    </message>
    <message>
        <source>The ID of the project that it belongs to.</source>
        <translation>L’ID du projet propriétaire.</translation>
    </message>
    <message>
        <source>As Glance tells it.</source>
        <translation>Selon Glance.</translation>
    </message>
    <message>
        <source>The pods&apos; addresses. Another range means a new cluster.</source>
        <translation>Les adresses des pods. Une autre plage implique un nouveau cluster.</translation>
    </message>
    <message>
        <source>The text of a manifest, in place of Flannel&apos;s.</source>
        <translation>Le texte d’un manifeste, à la place de celui de Flannel.</translation>
    </message>
    <message>
        <source>A manifest&apos;s path on the control plane, or its web address.</source>
        <translation>Le chemin d’un manifeste sur le plan de contrôle, ou son adresse web.</translation>
    </message>
    <message>
        <source>By default Flannel on 10.244.0.0/16.</source>
        <translation>Par défaut Flannel sur 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>Keystone, as the nodes reach it.</source>
        <translation>Keystone, tel que les nœuds le joignent.</translation>
    </message>
    <message>
        <source>Best given by a sensitive variable.</source>
        <translation>À fournir de préférence par une variable sensible.</translation>
    </message>
    <message>
        <source>The cloud&apos;s private authority, in PEM.</source>
        <translation>L’autorité privée du cloud, en PEM.</translation>
    </message>
    <message>
        <source>More of cloud.conf, by section.</source>
        <translation>Des compléments à cloud.conf, par section.</translation>
    </message>
    <message>
        <source>The controller&apos;s manifest, in place of upstream&apos;s.</source>
        <translation>Le manifeste du contrôleur, à la place de celui du projet amont.</translation>
    </message>
    <message>
        <source>Runs OpenStack&apos;s cloud controller. To add or remove it means a new cluster.</source>
        <translation>Exécute le cloud controller d’OpenStack. L’ajouter ou le retirer implique un nouveau cluster.</translation>
    </message>
    <message>
        <source>Servers and hosts.</source>
        <translation>Serveurs et hôtes.</translation>
    </message>
    <message>
        <source>For each of these nodes.</source>
        <translation>Pour chacun de ces nœuds.</translation>
    </message>
    <message>
        <source>Each as key=value:NoSchedule.</source>
        <translation>Chacun sous la forme key=value:NoSchedule.</translation>
    </message>
    <message>
        <source>A cluster built with kubeadm and containerd, over SSH.</source>
        <translation>Un cluster construit avec kubeadm et containerd, par SSH.</translation>
    </message>
    <message>
        <source>One or three machines.</source>
        <translation>Une ou trois machines.</translation>
    </message>
    <message>
        <source>One that is taken out is drained first.</source>
        <translation>Un worker retiré est d’abord drainé.</translation>
    </message>
    <message>
        <source>Such as 1.34 or 1.34.2. It can rise by one minor version at a time.</source>
        <translation>Par exemple 1.34 ou 1.34.2. Elle peut monter d’une version mineure à la fois.</translation>
    </message>
    <message>
        <source>By default upstream; system is the node&apos;s own repositories.</source>
        <translation>Par défaut upstream&#xa0;; system désigne les dépôts du nœud.</translation>
    </message>
    <message>
        <source>Where the control plane&apos;s images come from.</source>
        <translation>D’où viennent les images du plan de contrôle.</translation>
    </message>
    <message>
        <source>A load balancer or name for the kubeconfig. By default a floating address of the control plane.</source>
        <translation>Un répartiteur de charge ou un nom pour le kubeconfig. Par défaut une adresse flottante du plan de contrôle.</translation>
    </message>
    <message>
        <source>More settings, under kinds such as ClusterConfiguration.</source>
        <translation>D’autres paramètres, sous des types tels que ClusterConfiguration.</translation>
    </message>
    <message>
        <source>The API server, as this machine reaches it.</source>
        <translation>Le serveur d’API, tel que cette machine le joint.</translation>
    </message>
    <message>
        <source>An administrator&apos;s, for use from this machine.</source>
        <translation>Celui d’un administrateur, à utiliser depuis cette machine.</translation>
    </message>
    <message>
        <source>Servers, groups of servers, or addresses.</source>
        <translation>Serveurs, groupes de serveurs ou adresses.</translation>
    </message>
    <message>
        <source>The port that members serve on; by default the listener&apos;s.</source>
        <translation>Le port d’écoute des membres&#xa0;; par défaut celui du listener.</translation>
    </message>
    <message>
        <source>How members are checked.</source>
        <translation>Comment les membres sont testés.</translation>
    </message>
    <message>
        <source>Settings of its pool.</source>
        <translation>Les paramètres de son pool.</translation>
    </message>
    <message>
        <source>Each may also have `members`, `member_port`, `monitor` and `pool`.</source>
        <translation>Chacun peut aussi avoir `members`, `member_port`, `monitor` et `pool`.</translation>
    </message>
    <message>
        <source>By default password, the only one that is sensitive.</source>
        <translation>Par défaut password, le seul qui soit sensible.</translation>
    </message>
    <message>
        <source>In characters. By default 24 for a password, and 8 for a string or hex.</source>
        <translation>En caractères. Par défaut 24 pour password, et 8 pour string ou hex.</translation>
    </message>
    <message>
        <source>Adds punctuation. A password has letters and digits, a string small letters and digits.</source>
        <translation>Ajoute de la ponctuation. Un password a des lettres et des chiffres, un string des minuscules et des chiffres.</translation>
    </message>
    <message>
        <source>What a password or string is drawn from, in place of those.</source>
        <translation>Les caractères où tirer un password ou un string, à la place de ceux-là.</translation>
    </message>
    <message>
        <source>The lowest integer. By default 0.</source>
        <translation>Le plus petit entier. Par défaut 0.</translation>
    </message>
    <message>
        <source>The highest integer.</source>
        <translation>Le plus grand entier.</translation>
    </message>
    <message>
        <source>Any values. When they change, a new value is drawn.</source>
        <translation>Des valeurs quelconques. Quand elles changent, une nouvelle valeur est tirée.</translation>
    </message>
    <message>
        <source>A value that is drawn once and kept in the state.</source>
        <translation>Une valeur tirée une fois et conservée dans l’état.</translation>
    </message>
    <message>
        <source>What was drawn.</source>
        <translation>La valeur tirée.</translation>
    </message>
    <message>
        <source>A file on the computer that applies the stack.</source>
        <translation>Un fichier sur l’ordinateur qui applique la stack.</translation>
    </message>
    <message>
        <source>Missing folders are made.</source>
        <translation>Les dossiers manquants sont créés.</translation>
    </message>
    <message>
        <source>The text, written as UTF-8.</source>
        <translation>Le texte, écrit en UTF-8.</translation>
    </message>
    <message>
        <source>In octal. By default 0644, or 0600 if the content is sensitive.</source>
        <translation>En octal. Par défaut 0644, ou 0600 si le contenu est sensible.</translation>
    </message>
    <message>
        <source>Allows it to replace a file that this stack did not write.</source>
        <translation>Permet de remplacer un fichier que cette stack n’a pas écrit.</translation>
    </message>
    <message>
        <source>A private layer-2 network.</source>
        <translation>Un réseau privé de niveau 2.</translation>
    </message>
    <message>
        <source>The largest packet, in bytes.</source>
        <translation>La taille maximale d’un paquet, en octets.</translation>
    </message>
    <message>
        <source>Whether new ports filter their traffic.</source>
        <translation>Indique si les nouveaux ports filtrent leur trafic.</translation>
    </message>
    <message>
        <source>Needs the cloud&apos;s DNS integration.</source>
        <translation>Nécessite l’intégration DNS du cloud.</translation>
    </message>
    <message>
        <source>Zones for its DHCP agents.</source>
        <translation>Les zones de ses agents DHCP.</translation>
    </message>
    <message>
        <source>A range of addresses on a network.</source>
        <translation>Une plage d’adresses sur un réseau.</translation>
    </message>
    <message>
        <source>The network that it is on.</source>
        <translation>Son réseau.</translation>
    </message>
    <message>
        <source>The range, such as 10.0.0.0/24 or fd00:1::/64.</source>
        <translation>La plage, par exemple 10.0.0.0/24 ou fd00:1::/64.</translation>
    </message>
    <message>
        <source>The router&apos;s address, or &quot;none&quot;. By default the first address.</source>
        <translation>L’adresse du routeur, ou «&#xa0;none&#xa0;». Par défaut la première adresse.</translation>
    </message>
    <message>
        <source>Name servers, in order.</source>
        <translation>Les serveurs de noms, dans l’ordre.</translation>
    </message>
    <message>
        <source>Whether servers get their addresses by DHCP.</source>
        <translation>Indique si les serveurs obtiennent leur adresse par DHCP.</translation>
    </message>
    <message>
        <source>The parts of the range that the cloud hands out.</source>
        <translation>Les parties de la plage que le cloud attribue.</translation>
    </message>
    <message>
        <source>Routes that DHCP gives to servers.</source>
        <translation>Les routes que DHCP fournit aux serveurs.</translation>
    </message>
    <message>
        <source>How servers get IPv6 addresses.</source>
        <translation>Comment les serveurs obtiennent leur adresse IPv6.</translation>
    </message>
    <message>
        <source>What the router advertises.</source>
        <translation>Ce que le routeur annonce.</translation>
    </message>
    <message>
        <source>4 or 6.</source>
        <translation>4 ou 6.</translation>
    </message>
    <message>
        <source>Further addresses or ranges that it may send from.</source>
        <translation>D’autres adresses ou plages depuis lesquelles il peut émettre.</translation>
    </message>
    <message>
        <source>A network interface that outlives the server it is given to.</source>
        <translation>Une interface réseau qui survit au serveur qui la reçoit.</translation>
    </message>
    <message>
        <source>Its addresses. By default the cloud picks.</source>
        <translation>Ses adresses. Par défaut, le cloud choisit.</translation>
    </message>
    <message>
        <source>By default the project&apos;s default group.</source>
        <translation>Par défaut le groupe default du projet.</translation>
    </message>
    <message>
        <source>False turns off security groups and anti-spoofing.</source>
        <translation>La valeur false désactive les groupes de sécurité et l’anti-usurpation.</translation>
    </message>
    <message>
        <source>Its first address, IPv4 before IPv6.</source>
        <translation>Sa première adresse, IPv4 avant IPv6.</translation>
    </message>
    <message>
        <source>Its first IPv4 address, or null.</source>
        <translation>Sa première adresse IPv4, ou null.</translation>
    </message>
    <message>
        <source>Its first IPv6 address, or null.</source>
        <translation>Sa première adresse IPv6, ou null.</translation>
    </message>
    <message>
        <source>Its hardware address.</source>
        <translation>Son adresse matérielle.</translation>
    </message>
    <message>
        <source>In octal, such as 0644.</source>
        <translation>En octal, par exemple 0644.</translation>
    </message>
    <message>
        <source>Commands for the host&apos;s shell. The first that fails stops them.</source>
        <translation>Des commandes pour le shell de l’hôte. Le premier échec les arrête.</translation>
    </message>
    <message>
        <source>A file here, to run on the host.</source>
        <translation>Un fichier local, à exécuter sur l’hôte.</translation>
    </message>
    <message>
        <source>A file or a folder here.</source>
        <translation>Un fichier ou un dossier local.</translation>
    </message>
    <message>
        <source>The file&apos;s text, in place of &quot;from&quot;.</source>
        <translation>Le texte du fichier, à la place de «&#xa0;from&#xa0;».</translation>
    </message>
    <message>
        <source>Its path on the host.</source>
        <translation>Son chemin sur l’hôte.</translation>
    </message>
    <message>
        <source>Copies a file or a folder to the host.</source>
        <translation>Copie un fichier ou un dossier vers l’hôte.</translation>
    </message>
    <message>
        <source>A file on the host.</source>
        <translation>Un fichier sur l’hôte.</translation>
    </message>
    <message>
        <source>Its path here.</source>
        <translation>Son chemin local.</translation>
    </message>
    <message>
        <source>Copies a file from the host.</source>
        <translation>Copie un fichier depuis l’hôte.</translation>
    </message>
    <message>
        <source>A TCP port that the host listens on.</source>
        <translation>Un port TCP sur lequel l’hôte écoute.</translation>
    </message>
    <message>
        <source>A path that exists.</source>
        <translation>Un chemin qui existe.</translation>
    </message>
    <message>
        <source>A Unix socket&apos;s path.</source>
        <translation>Le chemin d’un socket Unix.</translation>
    </message>
    <message>
        <source>A command that succeeds.</source>
        <translation>Une commande qui réussit.</translation>
    </message>
    <message>
        <source>A web address that answers the host without an error.</source>
        <translation>Une adresse web qui répond à l’hôte sans erreur.</translation>
    </message>
    <message>
        <source>Waits until one condition holds on the host.</source>
        <translation>Attend qu’une condition soit remplie sur l’hôte.</translation>
    </message>
    <message>
        <source>Reboots the host, and goes on when it is back.</source>
        <translation>Redémarre l’hôte et continue à son retour.</translation>
    </message>
    <message>
        <source>Commands for this machine, in the stack&apos;s folder.</source>
        <translation>Des commandes pour cette machine, dans le dossier de la stack.</translation>
    </message>
    <message>
        <source>What to call the step.</source>
        <translation>Le nom de l’étape.</translation>
    </message>
    <message>
        <source>Runs it as root.</source>
        <translation>L’exécute en root.</translation>
    </message>
    <message>
        <source>Variables. Their values stay text.</source>
        <translation>Des variables. Leurs valeurs restent du texte.</translation>
    </message>
    <message>
        <source>For each try, such as 90s. By default 30m, and 10m for waiting.</source>
        <translation>Par essai, par exemple 90s. Par défaut 30m, et 10m pour une attente.</translation>
    </message>
    <message>
        <source>How many more tries a failure gets.</source>
        <translation>Le nombre de nouveaux essais après un échec.</translation>
    </message>
    <message>
        <source>By default a failure stops this host&apos;s steps.</source>
        <translation>Par défaut, un échec arrête les étapes de cet hôte.</translation>
    </message>
    <message>
        <source>Keeps what it prints in &quot;results&quot;, under this name.</source>
        <translation>Conserve sa sortie dans «&#xa0;results&#xa0;», sous ce nom.</translation>
    </message>
    <message>
        <source>Hides what it prints, and makes what it captures a secret.</source>
        <translation>Masque sa sortie et rend secret ce qu’elle capture.</translation>
    </message>
    <message>
        <source>Any values. When they change, the steps run again.</source>
        <translation>Des valeurs quelconques. Quand elles changent, les étapes sont relancées.</translation>
    </message>
    <message>
        <source>Steps that run once on each host, over SSH.</source>
        <translation>Des étapes exécutées une fois sur chaque hôte, par SSH.</translation>
    </message>
    <message>
        <source>Servers and hosts. They run in parallel.</source>
        <translation>Serveurs et hôtes, traités en parallèle.</translation>
    </message>
    <message>
        <source>In order. In them, &quot;self&quot; is the host.</source>
        <translation>Dans l’ordre. «&#xa0;self&#xa0;» y désigne l’hôte.</translation>
    </message>
    <message>
        <source>Steps for when a host, or this resource, goes.</source>
        <translation>Les étapes à exécuter quand un hôte, ou cette ressource, disparaît.</translation>
    </message>
    <message>
        <source>What was captured, by the host&apos;s address and then by name.</source>
        <translation>Les captures, par adresse d’hôte puis par nom.</translation>
    </message>
    <message>
        <source>A static route. Those that others add to the router are left alone.</source>
        <translation>Une route statique. Celles que d’autres ajoutent au routeur sont conservées.</translation>
    </message>
    <message>
        <source>The router.</source>
        <translation>Le routeur.</translation>
    </message>
    <message>
        <source>The range that it leads to.</source>
        <translation>La plage de destination.</translation>
    </message>
    <message>
        <source>An address on one of the router&apos;s subnets.</source>
        <translation>Une adresse sur un sous-réseau du routeur.</translation>
    </message>
    <message>
        <source>Joins subnets to each other and to an external network.</source>
        <translation>Relie des sous-réseaux entre eux et à un réseau externe.</translation>
    </message>
    <message>
        <source>Its way out.</source>
        <translation>Son accès à l’extérieur.</translation>
    </message>
    <message>
        <source>The subnets that it routes.</source>
        <translation>Les sous-réseaux qu’il route.</translation>
    </message>
    <message>
        <source>Static routes.</source>
        <translation>Des routes statiques.</translation>
    </message>
    <message>
        <source>Zones for its agents.</source>
        <translation>Les zones de ses agents.</translation>
    </message>
    <message>
        <source>Its address on the external network.</source>
        <translation>Son adresse sur le réseau externe.</translation>
    </message>
    <message>
        <source>Puts a router on a subnet.</source>
        <translation>Raccorde un routeur à un sous-réseau.</translation>
    </message>
    <message>
        <source>The router takes its gateway address.</source>
        <translation>Le routeur en prend l’adresse de passerelle.</translation>
    </message>
    <message>
        <source>In place of a subnet. Removing the interface deletes the port.</source>
        <translation>À la place d’un sous-réseau. Retirer l’interface supprime le port.</translation>
    </message>
    <message>
        <source>A public address that can move between servers.</source>
        <translation>Une adresse publique qui peut passer d’un serveur à l’autre.</translation>
    </message>
    <message>
        <source>The external network that it comes from.</source>
        <translation>Le réseau externe dont elle provient.</translation>
    </message>
    <message>
        <source>The server whose first port it leads to.</source>
        <translation>Le serveur dont elle dessert le premier port.</translation>
    </message>
    <message>
        <source>The pool&apos;s subnet to take it from.</source>
        <translation>Le sous-réseau du pool où la prendre.</translation>
    </message>
    <message>
        <source>The public address.</source>
        <translation>L’adresse publique.</translation>
    </message>
    <message>
        <source>Leads a floating address to a server or port.</source>
        <translation>Associe une adresse flottante à un serveur ou à un port.</translation>
    </message>
    <message>
        <source>The address.</source>
        <translation>L’adresse.</translation>
    </message>
    <message>
        <source>Which address it leads to, where there are several.</source>
        <translation>L’adresse visée, s’il y en a plusieurs.</translation>
    </message>
    <message>
        <source>tcp, udp, icmp, or a name or number. By default any.</source>
        <translation>tcp, udp, icmp, un nom ou un numéro. Par défaut any.</translation>
    </message>
    <message>
        <source>22, or 8000-8100. By default all.</source>
        <translation>22, ou 8000-8100. Par défaut tous.</translation>
    </message>
    <message>
        <source>By default ingress.</source>
        <translation>Par défaut ingress.</translation>
    </message>
    <message>
        <source>The range that ingress may come from.</source>
        <translation>La plage d’où le trafic entrant peut venir.</translation>
    </message>
    <message>
        <source>In place of a range.</source>
        <translation>À la place d’une plage.</translation>
    </message>
    <message>
        <source>The range that egress may go to.</source>
        <translation>La plage où le trafic sortant peut aller.</translation>
    </message>
    <message>
        <source>Follows from a range; IPv4 for a group.</source>
        <translation>Déduit de la plage&#xa0;; IPv4 pour un groupe.</translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation>Par défaut tous.</translation>
    </message>
    <message>
        <source>The group that it is in.</source>
        <translation>Son groupe.</translation>
    </message>
    <message>
        <source>Lets some traffic through. Equal rules share one object.</source>
        <translation>Laisse passer du trafic. Des règles identiques partagent un même objet.</translation>
    </message>
    <message>
        <source>What it lets through.</source>
        <translation>Ce qu’il laisse passer.</translation>
    </message>
    <message>
        <source>Can change only while the group is unused.</source>
        <translation>Modifiable seulement tant que le groupe est inutilisé.</translation>
    </message>
    <message>
        <source>A virtual machine. A replacement keeps its addresses and data volumes.</source>
        <translation>Une machine virtuelle. Un remplacement conserve ses adresses et ses volumes de données.</translation>
    </message>
    <message>
        <source>Required, unless the boot volume has a system already. A change rebuilds the server, which wipes its root disk.</source>
        <translation>Obligatoire, sauf si le volume de démarrage a déjà un système. La changer reconstruit le serveur, ce qui efface son disque racine.</translation>
    </message>
    <message>
        <source>A change resizes the server.</source>
        <translation>Le changer redimensionne le serveur.</translation>
    </message>
    <message>
        <source>The key that may log in.</source>
        <translation>La clé autorisée à se connecter.</translation>
    </message>
    <message>
        <source>The networks that it joins, or ports that it takes.</source>
        <translation>Les réseaux qu’il rejoint, ou les ports qu’il prend.</translation>
    </message>
    <message>
        <source>For the networks that it joins. By default the project&apos;s default group.</source>
        <translation>Pour les réseaux qu’il rejoint. Par défaut le groupe default du projet.</translation>
    </message>
    <message>
        <source>Where it may be placed.</source>
        <translation>Son emplacement possible.</translation>
    </message>
    <message>
        <source>Text, or a map that becomes cloud-config.</source>
        <translation>Du texte, ou un dictionnaire converti en cloud-config.</translation>
    </message>
    <message>
        <source>Data volumes.</source>
        <translation>Les volumes de données.</translation>
    </message>
    <message>
        <source>Gives it metadata and user data on a disk.</source>
        <translation>Lui fournit métadonnées et données utilisateur sur un disque.</translation>
    </message>
    <message>
        <source>Without it the server starts, and may then be stopped by hand.</source>
        <translation>À défaut, le serveur démarre et peut ensuite être arrêté à la main.</translation>
    </message>
    <message>
        <source>A map for Nova&apos;s scheduler, with keys such as different_host.</source>
        <translation>Un dictionnaire pour l’ordonnanceur de Nova, avec des clés comme different_host.</translation>
    </message>
    <message>
        <source>Its first fixed address.</source>
        <translation>Sa première adresse fixe.</translation>
    </message>
    <message>
        <source>As Nova tells it.</source>
        <translation>Selon Nova.</translation>
    </message>
    <message>
        <source>For each: name, id, port, mac, ipv4 and ipv6.</source>
        <translation>Pour chacun&#xa0;: name, id, port, mac, ipv4 et ipv6.</translation>
    </message>
    <message>
        <source>A disk that outlives servers.</source>
        <translation>Un disque qui survit aux serveurs.</translation>
    </message>
    <message>
        <source>In GiB. It grows in place; a smaller size replaces the volume.</source>
        <translation>En Gio. Il s’agrandit sur place&#xa0;; une taille inférieure remplace le volume.</translation>
    </message>
    <message>
        <source>An image to fill it with, so that a server can boot from it.</source>
        <translation>Une image à y copier, pour qu’un serveur puisse démarrer dessus.</translation>
    </message>
    <message>
        <source>A snapshot to restore. Taking a source out of the file changes nothing.</source>
        <translation>Un instantané à restaurer. Retirer une source du fichier ne change rien.</translation>
    </message>
    <message>
        <source>A volume to copy.</source>
        <translation>Un volume à copier.</translation>
    </message>
    <message>
        <source>As Cinder tells it.</source>
        <translation>Selon Cinder.</translation>
    </message>
    <message>
        <source>A volume&apos;s data at one moment. Cinder deletes no volume that has snapshots.</source>
        <translation>Les données d’un volume à un instant donné. Cinder ne supprime pas un volume qui a des instantanés.</translation>
    </message>
    <message>
        <source>If it is attached, the snapshot has what a power cut would leave.</source>
        <translation>S’il est attaché, l’instantané contient ce que laisserait une coupure de courant.</translation>
    </message>
    <message>
        <source>In GiB.</source>
        <translation>En Gio.</translation>
    </message>
    <message>
        <source>When it was taken, in UTC.</source>
        <translation>Sa date de création, en UTC.</translation>
    </message>
    <message>
        <source>Gives a volume to a server.</source>
        <translation>Attache un volume à un serveur.</translation>
    </message>
    <message>
        <source>The server.</source>
        <translation>Le serveur.</translation>
    </message>
    <message>
        <source>The volume.</source>
        <translation>Le volume.</translation>
    </message>
    <message>
        <source>A wish, such as /dev/vdb, which most hypervisors ignore.</source>
        <translation>Un souhait, tel que /dev/vdb, que la plupart des hyperviseurs ignorent.</translation>
    </message>
    <message>
        <source>Unique within a project. Another name is another stack, with objects of its own.</source>
        <translation>Unique dans un projet. Un autre nom donne une autre stack, avec ses propres objets.</translation>
    </message>
    <message>
        <source>Used unless another is chosen.</source>
        <translation>Utilisé si aucun autre n’est choisi.</translation>
    </message>
    <message>
        <source>Also list(T), map(T) and object({name = T}).</source>
        <translation>Aussi list(T), map(T) et object({name = T}).</translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation>En son absence, une valeur doit être fournie.</translation>
    </message>
    <message>
        <source>Shown to whoever gives its value.</source>
        <translation>Affichée à qui fournit sa valeur.</translation>
    </message>
    <message>
        <source>Masks it in all output and encrypts it in state. A default is still plain text in the file.</source>
        <translation>La masque dans toutes les sorties et la chiffre dans l’état. Une valeur par défaut reste en clair dans le fichier.</translation>
    </message>
    <message>
        <source>The values allowed. By default any.</source>
        <translation>Les valeurs autorisées. Par défaut toutes.</translation>
    </message>
    <message>
        <source>Such as ${var.size &gt; 0}.</source>
        <translation>Par exemple ${var.size &gt; 0}.</translation>
    </message>
    <message>
        <source>Shown if it is false.</source>
        <translation>Affiché si elle est fausse.</translation>
    </message>
    <message>
        <source>Conditions that a value must meet.</source>
        <translation>Les conditions qu’une valeur doit remplir.</translation>
    </message>
    <message>
        <source>By default the stack&apos;s.</source>
        <translation>Par défaut celui de la stack.</translation>
    </message>
    <message>
        <source>Every apply then asks for a deliberate confirmation.</source>
        <translation>Chaque déploiement demande alors une confirmation explicite.</translation>
    </message>
    <message>
        <source>Such as ${web.ip}.</source>
        <translation>Par exemple ${web.ip}.</translation>
    </message>
    <message>
        <source>Masks it until it is asked for.</source>
        <translation>La masque tant qu’elle n’est pas demandée.</translation>
    </message>
    <message>
        <source>A name or ID in the cloud, or {filter: value}. That object is read and never changed.</source>
        <translation>Un nom ou un ID dans le cloud, ou {filter: value}. Cet objet est lu, jamais modifié.</translation>
    </message>
    <message>
        <source>How many. Each knows its ${count.index}.</source>
        <translation>Combien. Chacun connaît son ${count.index}.</translation>
    </message>
    <message>
        <source>[a, b] or a map: one for each ${each.key}.</source>
        <translation>[a, b] ou un dictionnaire&#xa0;: un par ${each.key}.</translation>
    </message>
    <message>
        <source>Switched off, it is as if it were not in the file.</source>
        <translation>Désactivée, la ressource est comme absente du fichier.</translation>
    </message>
    <message>
        <source>Resources to wait for, beside those that it refers to.</source>
        <translation>Les ressources à attendre, en plus de celles qui sont référencées.</translation>
    </message>
    <message>
        <source>By default the cloud&apos;s own. A change replaces it.</source>
        <translation>Par défaut celle du cloud. La changer remplace la ressource.</translation>
    </message>
    <message>
        <source>Refuses any plan that would delete, replace or rebuild it.</source>
        <translation>Refuse tout plan qui supprimerait, remplacerait ou reconstruirait la ressource.</translation>
    </message>
    <message>
        <source>Destroy forgets the object and leaves it in the cloud.</source>
        <translation>La destruction oublie l’objet et le laisse dans le cloud.</translation>
    </message>
    <message>
        <source>How long to wait, such as 90s or 1h30m.</source>
        <translation>La durée d’attente, par exemple 90s ou 1h30m.</translation>
    </message>
    <message>
        <source>Fields that are set only at creation.</source>
        <translation>Les champs définis à la création seulement.</translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation>Le nombre de membres touchés à la fois par un changement perturbateur.</translation>
    </message>
    <message>
        <source>A replacement is made before the old one is deleted.</source>
        <translation>Le remplaçant est créé avant la suppression de l’ancien.</translation>
    </message>
    <message>
        <source>The ID of an object to take over, in place of making one.</source>
        <translation>L’ID d’un objet à reprendre, au lieu d’en créer un.</translation>
    </message>
    <message>
        <source>Text, a number, [a, b], {key: value} or ${...}.</source>
        <translation>Un texte, un nombre, [a, b], {key: value} ou ${...}.</translation>
    </message>
    <message>
        <source>What becomes of a request that meets all its rules.</source>
        <translation>Ce que devient une requête qui satisfait toutes ses règles.</translation>
    </message>
    <message>
        <source>For REDIRECT_TO_POOL: a pool of the same balancer.</source>
        <translation>Pour REDIRECT_TO_POOL&#xa0;: un pool du même répartiteur.</translation>
    </message>
    <message>
        <source>Sends some of a listener&apos;s HTTP requests elsewhere, or refuses them.</source>
        <translation>Envoie ailleurs certaines requêtes HTTP d’un listener, ou les refuse.</translation>
    </message>
    <message>
        <source>The listener.</source>
        <translation>Le listener.</translation>
    </message>
    <message>
        <source>Its place among the listener&apos;s policies, from 1; by default the last.</source>
        <translation>Son rang parmi les politiques du listener, à partir de 1&#xa0;; par défaut le dernier.</translation>
    </message>
    <message>
        <source>For REDIRECT_TO_URL.</source>
        <translation>Pour REDIRECT_TO_URL.</translation>
    </message>
    <message>
        <source>For REDIRECT_PREFIX: a URL to which the request&apos;s path is added.</source>
        <translation>Pour REDIRECT_PREFIX&#xa0;: une URL à laquelle s’ajoute le chemin de la requête.</translation>
    </message>
    <message>
        <source>The status of a redirect; by default 302.</source>
        <translation>Le statut d’une redirection&#xa0;; par défaut 302.</translation>
    </message>
    <message>
        <source>The part of a request that it looks at.</source>
        <translation>La partie de la requête qu’elle examine.</translation>
    </message>
    <message>
        <source>How it compares.</source>
        <translation>Sa façon de comparer.</translation>
    </message>
    <message>
        <source>A condition that a request must meet for a policy to apply.</source>
        <translation>Une condition qu’une requête doit remplir pour qu’une politique s’applique.</translation>
    </message>
    <message>
        <source>The policy.</source>
        <translation>La politique.</translation>
    </message>
    <message>
        <source>What it compares with, such as /api.</source>
        <translation>La valeur de comparaison, par exemple /api.</translation>
    </message>
    <message>
        <source>The name of the header, cookie or certificate&apos;s field.</source>
        <translation>Le nom de l’en-tête, du cookie ou du champ du certificat.</translation>
    </message>
    <message>
        <source>True is met by what does not match.</source>
        <translation>Avec true, elle est satisfaite par ce qui ne correspond pas.</translation>
    </message>
    <message>
        <source>Allows or stops some traffic, once a firewall policy lists it.</source>
        <translation>Autorise ou bloque du trafic, dès qu’une politique de pare-feu la cite.</translation>
    </message>
    <message>
        <source>By default deny, which sends no answer.</source>
        <translation>Par défaut deny, qui n’envoie aucune réponse.</translation>
    </message>
    <message>
        <source>By default any.</source>
        <translation>Par défaut tous.</translation>
    </message>
    <message>
        <source>An address or a range. By default any.</source>
        <translation>Une adresse ou une plage. Par défaut toutes.</translation>
    </message>
    <message>
        <source>Follows from its addresses; else 4.</source>
        <translation>Découle de ses adresses&#xa0;; sinon 4.</translation>
    </message>
    <message>
        <source>Firewall rules in order. The first that matches decides.</source>
        <translation>Des règles de pare-feu ordonnées. La première qui correspond décide.</translation>
    </message>
    <message>
        <source>What none of them allows is denied.</source>
        <translation>Ce qu’aucune n’autorise est refusé.</translation>
    </message>
    <message>
        <source>Neutron takes this back when the policy or a rule changes.</source>
        <translation>Neutron l’annule quand la politique ou une règle change.</translation>
    </message>
    <message>
        <source>Puts firewall policies on ports. Needs the cloud&apos;s firewall extension.</source>
        <translation>Applique des politiques de pare-feu à des ports. Nécessite l’extension pare-feu du cloud.</translation>
    </message>
    <message>
        <source>For what comes in.</source>
        <translation>Pour ce qui entre.</translation>
    </message>
    <message>
        <source>For what goes out.</source>
        <translation>Pour ce qui sort.</translation>
    </message>
    <message>
        <source>Routers&apos; ports, such as ${uplink.port} of a router_interface.</source>
        <translation>Des ports de routeurs, par exemple ${uplink.port} d’une router_interface.</translation>
    </message>
    <message>
        <source>As Neutron told it at the last apply.</source>
        <translation>Tel que Neutron l’a indiqué à la dernière application.</translation>
    </message>
    <message>
        <source>Whether every project may use it. Most clouds keep this to administrators.</source>
        <translation>Si tous les projets peuvent l’utiliser. La plupart des clouds réservent cela aux administrateurs.</translation>
    </message>
    <message>
        <source>Whether routers can use it as their way out.</source>
        <translation>Si les routeurs peuvent l’utiliser comme sortie.</translation>
    </message>
    <message>
        <source>A firewall for ports. It starts with the cloud&apos;s default egress rules.</source>
        <translation>Un pare-feu pour les ports. Il a au départ les règles sortantes par défaut du cloud.</translation>
    </message>
    <message>
        <source>Deletes the rules that it starts with, so that only yours let anything out.</source>
        <translation>Supprime ses règles de départ, pour que seules les vôtres laissent sortir du trafic.</translation>
    </message>
    <message>
        <source>True insists on a type that several servers can hold at once.</source>
        <translation>Avec true, exige un type que plusieurs serveurs peuvent utiliser à la fois.</translation>
    </message>
    <message>
        <source>Conditions without which nothing is planned.</source>
        <translation>Des conditions sans lesquelles rien n’est planifié.</translation>
    </message>
</context>
<context>
    <name>Stackwright</name>
    <message>
        <source>LEFT OUT: %1. %2</source>
        <translation>OMIS&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>LEFT OUT: %1 (%2). %3</source>
        <translation>OMIS&#xa0;: %1 (%2). %3</translation>
    </message>
    <message>
        <source>These are no longer variables: %1</source>
        <translation>Ce ne sont plus des variables&#xa0;: %1</translation>
    </message>
    <message>
        <source>Their values are written in. For others, export again with --var or --env.</source>
        <translation>Leurs valeurs sont écrites en dur. Pour en changer, réexportez avec --var ou --env.</translation>
    </message>
    <message>
        <source>How many there are rests on a variable that has no value. Give it with --var.</source>
        <translation>Leur nombre dépend d’une variable sans valeur. Fournissez-la avec --var.</translation>
    </message>
    <message>
        <source>It rests on a variable that has no value, or is computed from a secret or from what only an apply can tell.</source>
        <translation>Cela dépend d’une variable sans valeur, ou se calcule à partir d’un secret ou de ce que seul un déploiement révèle.</translation>
    </message>
    <message>
        <source>It holds a secret that does not come from a variable.</source>
        <translation>Cela contient un secret qui ne vient pas d’une variable.</translation>
    </message>
    <message>
        <source>It uses %1, which was left out.</source>
        <translation>Cela utilise %1, qui a été omis.</translation>
    </message>
    <message>
        <source>Exported by Stackwright from %1.</source>
        <translation>Exporté par Stackwright depuis %1.</translation>
    </message>
    <message>
        <source>Heat finds what exists by name or ID alone, and cannot read it.</source>
        <translation>Heat ne trouve l’existant que par nom ou par ID, et ne peut pas le lire.</translation>
    </message>
    <message>
        <source>Heat does not tell the %1 of a %2.</source>
        <translation>Heat ne fournit pas l’attribut %1 d’une ressource %2.</translation>
    </message>
    <message>
        <source>One of its keys is computed.</source>
        <translation>Une de ses clés est calculée.</translation>
    </message>
    <message>
        <source>Heat has no resource like a %1.</source>
        <translation>Heat n’a pas de ressource équivalente à %1.</translation>
    </message>
    <message>
        <source>A template is built in one region.</source>
        <translation>Un modèle se déploie dans une seule région.</translation>
    </message>
    <message>
        <source>Heat draws only text.</source>
        <translation>Heat ne tire au hasard que du texte.</translation>
    </message>
    <message>
        <source>%1 has no such property.</source>
        <translation>%1 n’a pas cette propriété.</translation>
    </message>
    <message>
        <source>A resource of Heat&apos;s has no such setting.</source>
        <translation>Une ressource Heat n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>Heat&apos;s constraints take no expression.</source>
        <translation>Les contraintes de Heat n’acceptent pas d’expression.</translation>
    </message>
    <message>
        <source>The provider cannot look up a %1 by its %2.</source>
        <translation>Le provider ne peut pas rechercher une ressource %1 par %2.</translation>
    </message>
    <message>
        <source>The provider does not tell the %1 of a %2.</source>
        <translation>Le provider ne fournit pas l’attribut %1 d’une ressource %2.</translation>
    </message>
    <message>
        <source>The provider has no resource like a %1.</source>
        <translation>Le provider n’a pas de ressource équivalente à %1.</translation>
    </message>
    <message>
        <source>The provider has no &quot;%1&quot;.</source>
        <translation>Le provider n’a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no such argument.</source>
        <translation>%1 n’a pas cet argument.</translation>
    </message>
    <message>
        <source>Terraform deletes it on a destroy, unless it is first removed from the state.</source>
        <translation>Terraform supprime l’objet lors d’un destroy, sauf s’il est d’abord retiré de l’état.</translation>
    </message>
    <message>
        <source>Terraform changes all members at once.</source>
        <translation>Terraform modifie tous les membres à la fois.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>La valeur doit être parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not valid.</source>
        <translation>La valeur n’est pas valide.</translation>
    </message>
    <message>
        <source>It uses more than this variable.</source>
        <translation>Cela n’utilise pas que cette variable.</translation>
    </message>
    <message>
        <source>It is written for version 3 of the OpenStack provider.</source>
        <translation>Écrit pour la version 3 du provider OpenStack.</translation>
    </message>
    <message>
        <source>No secret is written out, so Terraform draws a new value.</source>
        <translation>Aucun secret n’est écrit&#xa0;; Terraform tire donc une nouvelle valeur.</translation>
    </message>
    <message>
        <source>The attribute %1 of &quot;%2&quot; has no counterpart.</source>
        <translation>L’attribut %1 de «&#xa0;%2&#xa0;» n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>A module has no ID, and the template of &quot;%1&quot; has no output OS::stack_id.</source>
        <translation>Un module n’a pas d’ID, et le modèle de «&#xa0;%1&#xa0;» n’a pas de sortie OS::stack_id.</translation>
    </message>
    <message>
        <source>The resource&apos;s name is computed.</source>
        <translation>Le nom de la ressource est calculé.</translation>
    </message>
    <message>
        <source>The template has no resource &quot;%1&quot;.</source>
        <translation>Le modèle n’a pas de ressource «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It uses &quot;%1&quot;, which is not in the file.</source>
        <translation>Cela utilise «&#xa0;%1&#xa0;», qui n’est pas dans le fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ID of its own here.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’ID propre ici.</translation>
    </message>
    <message>
        <source>The attributes of &quot;%1&quot; cannot be read as a whole.</source>
        <translation>Les attributs de «&#xa0;%1&#xa0;» ne peuvent pas être lus en bloc.</translation>
    </message>
    <message>
        <source>It has no counterpart.</source>
        <translation>Cela n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>Nothing scales the group: its size is &quot;count&quot;.</source>
        <translation>Rien ne redimensionne le groupe&#xa0;: sa taille est «&#xa0;count&#xa0;».</translation>
    </message>
    <message>
        <source>A group has no such setting.</source>
        <translation>Un groupe n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>Only Heat&apos;s own agents read it.</source>
        <translation>Seuls les agents de Heat le lisent.</translation>
    </message>
    <message>
        <source>It must be a map.</source>
        <translation>Ce doit être un dictionnaire.</translation>
    </message>
    <message>
        <source>Its property &quot;%1&quot; has no counterpart.</source>
        <translation>Sa propriété «&#xa0;%1&#xa0;» n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>The nested template has no such parameter.</source>
        <translation>Le modèle imbriqué n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>This property of %1 has no counterpart.</source>
        <translation>Cette propriété de %1 n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>&quot;str_replace&quot; needs a template.</source>
        <translation>«&#xa0;str_replace&#xa0;» nécessite un modèle.</translation>
    </message>
    <message>
        <source>What &quot;str_replace&quot; is to replace is computed.</source>
        <translation>Ce que «&#xa0;str_replace&#xa0;» doit remplacer est calculé.</translation>
    </message>
    <message>
        <source>Only the digests md5, sha1, sha256 and sha512 have a counterpart.</source>
        <translation>Seules les empreintes md5, sha1, sha256 et sha512 ont un équivalent.</translation>
    </message>
    <message>
        <source>The parts of &quot;make_url&quot; are computed.</source>
        <translation>Les parties de «&#xa0;make_url&#xa0;» sont calculées.</translation>
    </message>
    <message>
        <source>This template is in CloudFormation&apos;s format, not in HOT</source>
        <translation>Ce modèle est au format CloudFormation, pas HOT</translation>
    </message>
    <message>
        <source>This file has no &quot;heat_template_version&quot;, so it is not a Heat template</source>
        <translation>Ce fichier n’a pas de «&#xa0;heat_template_version&#xa0;»&#xa0;: ce n’est pas un modèle Heat</translation>
    </message>
    <message>
        <source>Only HOT can be imported.</source>
        <translation>Seul HOT peut être importé.</translation>
    </message>
    <message>
        <source>Name the template itself, and give an environment file with --environment.</source>
        <translation>Indiquez le modèle lui-même, et passez un fichier d’environnement avec --environment.</translation>
    </message>
    <message>
        <source>HOT has no version &quot;%1&quot;</source>
        <translation>HOT n’a pas de version «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Use one from 2013-05-23 to 2021-04-16, or its release&apos;s name.</source>
        <translation>Utilisez une version de 2013-05-23 à 2021-04-16, ou son nom.</translation>
    </message>
    <message>
        <source>HOT has no such section.</source>
        <translation>HOT n’a pas cette section.</translation>
    </message>
    <message>
        <source>A stack file has no such setting.</source>
        <translation>Un fichier de stack n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>It is at a URL, and an import fetches nothing. Download it, and name the file.</source>
        <translation>C’est une URL, et un import ne télécharge rien. Téléchargez le fichier, puis indiquez-le.</translation>
    </message>
    <message>
        <source>The template %1 holds itself.</source>
        <translation>Le modèle %1&#xa0;s’inclut lui-même.</translation>
    </message>
    <message>
        <source>Templates are nested more than %1 deep here.</source>
        <translation>Les modèles sont imbriqués ici sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Its template cannot be read. %1: %2.</source>
        <translation>Son modèle est illisible. %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its keys are computed.</source>
        <translation>Ses clés sont calculées.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>entre %1 et %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation>Sa longueur doit valoir %1.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>La valeur doit être %1.</translation>
    </message>
    <message>
        <source>Its items must be among %1.</source>
        <translation>Ses éléments doivent être parmi %1.</translation>
    </message>
    <message>
        <source>It must match %1.</source>
        <translation>La valeur doit correspondre à %1.</translation>
    </message>
    <message>
        <source>It must be %1 more than a multiple of %2.</source>
        <translation>La valeur doit dépasser de %1 un multiple de %2.</translation>
    </message>
    <message>
        <source>a constraint of parameters.%1</source>
        <translation>une contrainte de parameters.%1</translation>
    </message>
    <message>
        <source>HOT has no such constraint.</source>
        <translation>HOT n’a pas cette contrainte.</translation>
    </message>
    <message>
        <source>It has no type that HOT knows.</source>
        <translation>Son type est inconnu de HOT.</translation>
    </message>
    <message>
        <source>A variable has no such setting.</source>
        <translation>Une variable n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>The template has no such parameter.</source>
        <translation>Le modèle n’a pas ce paramètre.</translation>
    </message>
    <message>
        <source>The network of the servers for which the template names none</source>
        <translation>Le réseau des serveurs pour lesquels le modèle n’en indique aucun</translation>
    </message>
    <message>
        <source>Its type is missing or computed.</source>
        <translation>Son type est absent ou calculé.</translation>
    </message>
    <message>
        <source>Nothing waits for a signal to Heat, so what depended on it starts sooner. A provision with &quot;wait_for&quot; can wait over SSH.</source>
        <translation>Rien n’attend de signal vers Heat&#xa0;; ce qui en dépendait démarre donc plus tôt. Un provisionnement avec «&#xa0;wait_for&#xa0;» peut attendre par SSH.</translation>
    </message>
    <message>
        <source>%1 needs Heat to keep running beside the stack. Set a group&apos;s &quot;count&quot; instead.</source>
        <translation>%1 exige que Heat tourne à côté de la stack. Définissez plutôt le «&#xa0;count&#xa0;» d’un groupe.</translation>
    </message>
    <message>
        <source>The type %1 is not Heat&apos;s own. Give the file that registers it with --environment.</source>
        <translation>Le type %1 n’est pas natif de Heat. Passez le fichier qui le déclare avec --environment.</translation>
    </message>
    <message>
        <source>There is no kind for %1.</source>
        <translation>Aucun type de ressource ne correspond à %1.</translation>
    </message>
    <message>
        <source>Its router is not in this template.</source>
        <translation>Son routeur n’est pas dans ce modèle.</translation>
    </message>
    <message>
        <source>Only a configuration of this template with &quot;group: script&quot; can be run over SSH.</source>
        <translation>Seule une configuration de ce modèle avec «&#xa0;group: script&#xa0;» peut s’exécuter par SSH.</translation>
    </message>
    <message>
        <source>It is built in another region or cloud.</source>
        <translation>La ressource est créée dans une autre région ou un autre cloud.</translation>
    </message>
    <message>
        <source>A group of %1 has no counterpart.</source>
        <translation>Un groupe de %1 n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>There is no Heat to signal to. Its curl_cli became the command &quot;true&quot;, and its address and token empty text.</source>
        <translation>Il n’y a pas de Heat à qui envoyer un signal. Son curl_cli est devenu la commande «&#xa0;true&#xa0;»&#xa0;; son adresse et son jeton, du texte vide.</translation>
    </message>
    <message>
        <source>It is kept, but the cfn tools that it calls have no Heat to talk to.</source>
        <translation>C’est conservé, mais les outils cfn appelés n’ont pas de Heat à qui parler.</translation>
    </message>
    <message>
        <source>The template leaves the network of &quot;%1&quot; to Nova</source>
        <translation>Le modèle laisse Nova choisir le réseau de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Name one in the variable &quot;%1&quot;.</source>
        <translation>Indiquez-en un dans la variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The boot volume of &quot;%1&quot; is deleted with it, where Heat would leave it behind</source>
        <translation>Le volume de démarrage de «&#xa0;%1&#xa0;» est supprimé avec lui, alors que Heat le laisserait</translation>
    </message>
    <message>
        <source>To keep it, make it a volume of its own with &quot;keep: true&quot;.</source>
        <translation>Pour le garder, faites-en un volume à part avec «&#xa0;keep: true&#xa0;».</translation>
    </message>
    <message>
        <source>One of its disks has no size, so it cannot be a volume.</source>
        <translation>Un de ses disques n’a pas de taille et ne peut donc pas être un volume.</translation>
    </message>
    <message>
        <source>Which disks it makes, or boots from, is computed.</source>
        <translation>Les disques qu’il crée, ou sur lesquels il démarre, sont calculés.</translation>
    </message>
    <message>
        <source>Its class of characters is computed, or not one of Heat&apos;s.</source>
        <translation>Sa classe de caractères est calculée, ou inconnue de Heat.</translation>
    </message>
    <message>
        <source>Its inputs or actions are computed.</source>
        <translation>Ses entrées ou ses actions sont calculées.</translation>
    </message>
    <message>
        <source>Steps cannot run on an update alone.</source>
        <translation>Des étapes ne peuvent pas s’exécuter lors des seules mises à jour.</translation>
    </message>
    <message>
        <source>A stack is never suspended or resumed, so those actions never run it.</source>
        <translation>Une stack n’est jamais suspendue ni reprise&#xa0;: ces actions ne l’exécutent donc jamais.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; also names SUSPEND or RESUME</source>
        <translation>«&#xa0;%1&#xa0;» mentionne aussi SUSPEND ou RESUME</translation>
    </message>
    <message>
        <source>The script of &quot;%1&quot; now runs over SSH, not by Heat&apos;s agent</source>
        <translation>Le script de «&#xa0;%1&#xa0;» s’exécute désormais par SSH, et non par l’agent de Heat</translation>
    </message>
    <message>
        <source>Its server needs an address that you can reach, a rule for port 22, and perhaps &quot;ssh&quot;.</source>
        <translation>Son serveur a besoin d’une adresse joignable, d’une règle pour le port 22, et peut-être de «&#xa0;ssh&#xa0;».</translation>
    </message>
    <message>
        <source>Each character is drawn from all that are allowed.</source>
        <translation>Chaque caractère est tiré parmi tous ceux qui sont permis.</translation>
    </message>
    <message>
        <source>Its expression would be too long.</source>
        <translation>Son expression serait trop longue.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Ce doit être une liste.</translation>
    </message>
    <message>
        <source>Its text would be too long.</source>
        <translation>Son texte serait trop long.</translation>
    </message>
    <message>
        <source>The templates come to more than %1 values.</source>
        <translation>Les modèles totalisent plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>The function %1 has no counterpart.</source>
        <translation>La fonction %1 n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>The function on line %1 has the wrong number of arguments.</source>
        <translation>La fonction de la ligne %1 n’a pas le bon nombre d’arguments.</translation>
    </message>
    <message>
        <source>The parameter&apos;s name is computed.</source>
        <translation>Le nom du paramètre est calculé.</translation>
    </message>
    <message>
        <source>%1 has no counterpart.</source>
        <translation>%1 n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>The template has no parameter &quot;%1&quot;.</source>
        <translation>Le modèle n’a pas de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The template has no condition &quot;%1&quot;.</source>
        <translation>Le modèle n’a pas de condition «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;if&quot; takes a condition and one or two values.</source>
        <translation>«&#xa0;if&#xa0;» prend une condition et une ou deux valeurs.</translation>
    </message>
    <message>
        <source>&quot;repeat&quot; needs &quot;for_each&quot; and &quot;template&quot;.</source>
        <translation>«&#xa0;repeat&#xa0;» nécessite «&#xa0;for_each&#xa0;» et «&#xa0;template&#xa0;».</translation>
    </message>
    <message>
        <source>Its YAQL has &quot;%1&quot;, which has no counterpart.</source>
        <translation>Son YAQL contient «&#xa0;%1&#xa0;», qui n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>Its YAQL is nested too deeply.</source>
        <translation>Son YAQL est trop imbriqué.</translation>
    </message>
    <message>
        <source>Its YAQL is computed.</source>
        <translation>Son YAQL est calculé.</translation>
    </message>
    <message>
        <source>This builds a new cluster with kubeadm. It does not take over one that RKE runs.</source>
        <translation>Ceci construit un nouveau cluster avec kubeadm, sans reprendre celui que gère RKE.</translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads.</source>
        <translation>Appliquez-le à des machines neuves, puis migrez les charges de travail.</translation>
    </message>
    <message>
        <source>The oldest that can be built is 1.%1. Give one in the variable &quot;kubernetes_version&quot;.</source>
        <translation>La plus ancienne version possible est 1.%1. Indiquez-en une dans la variable «&#xa0;kubernetes_version&#xa0;».</translation>
    </message>
    <message>
        <source>Such as 1.34</source>
        <translation>Par exemple 1.34</translation>
    </message>
    <message>
        <source>the node %1</source>
        <translation>le nœud %1</translation>
    </message>
    <message>
        <source>etcd runs on the control plane, so no node is for it alone.</source>
        <translation>etcd tourne sur le plan de contrôle&#xa0;; aucun nœud ne lui est donc dédié.</translation>
    </message>
    <message>
        <source>A node needs an address and a role.</source>
        <translation>Un nœud a besoin d’une adresse et d’un rôle.</translation>
    </message>
    <message>
        <source>The cluster has %1 here, not %2.</source>
        <translation>Le cluster a ici %1, et non %2.</translation>
    </message>
    <message>
        <source>the role worker of %1</source>
        <translation>le rôle worker de %1</translation>
    </message>
    <message>
        <source>The control plane runs pods only in a cluster that has no workers.</source>
        <translation>Le plan de contrôle n’exécute des pods que dans un cluster sans workers.</translation>
    </message>
    <message>
        <source>Apply these manifests with kubectl once the cluster is there.</source>
        <translation>Appliquez ces manifestes avec kubectl une fois le cluster prêt.</translation>
    </message>
    <message>
        <source>These are RKE&apos;s images. Set &quot;image_repository&quot; for a mirror of kubeadm&apos;s.</source>
        <translation>Ce sont les images de RKE. Définissez «&#xa0;image_repository&#xa0;» pour un miroir de celles de kubeadm.</translation>
    </message>
    <message>
        <source>Set &quot;cloud_provider&quot;, which takes an application credential.</source>
        <translation>Définissez «&#xa0;cloud_provider&#xa0;», qui prend un identifiant d’application.</translation>
    </message>
    <message>
        <source>A node&apos;s name is its host name.</source>
        <translation>Le nom d’un nœud est son nom d’hôte.</translation>
    </message>
    <message>
        <source>A node&apos;s address in the cluster is found on the machine.</source>
        <translation>L’adresse d’un nœud dans le cluster est détectée sur la machine.</translation>
    </message>
    <message>
        <source>A key is never copied. Save it to a file, and name that in the host&apos;s &quot;ssh&quot;.</source>
        <translation>Une clé n’est jamais copiée. Enregistrez-la dans un fichier, et indiquez-le dans le «&#xa0;ssh&#xa0;» de l’hôte.</translation>
    </message>
    <message>
        <source>This file has no list of &quot;nodes&quot;, so it is not RKE&apos;s cluster.yml</source>
        <translation>Ce fichier n’a pas de liste «&#xa0;nodes&#xa0;»&#xa0;: ce n’est pas le cluster.yml de RKE</translation>
    </message>
    <message>
        <source>Name the file that you give to &quot;rke up&quot;.</source>
        <translation>Indiquez le fichier que vous passez à «&#xa0;rke up&#xa0;».</translation>
    </message>
    <message>
        <source>A secret was not copied: the variable &quot;%1&quot; stands for it, and has no value</source>
        <translation>Un secret n’a pas été copié&#xa0;: la variable «&#xa0;%1&#xa0;» le remplace, et n’a pas de valeur</translation>
    </message>
    <message>
        <source>Give it with STACKWRIGHT_VAR_%1, or in a file for --var-file.</source>
        <translation>Fournissez-la avec STACKWRIGHT_VAR_%1, ou dans un fichier pour --var-file.</translation>
    </message>
    <message>
        <source>Its value in the source is a secret, and was not copied.</source>
        <translation>Sa valeur dans la source est un secret, et n’a pas été copiée.</translation>
    </message>
    <message>
        <source>Stands for a secret of the source, which was not copied.</source>
        <translation>Remplace un secret de la source, qui n’a pas été copié.</translation>
    </message>
    <message>
        <source>The file must be a YAML or JSON map</source>
        <translation>Le fichier doit être un dictionnaire YAML ou JSON</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>It must be written as a block.</source>
        <translation>Cela doit s’écrire sous forme de bloc.</translation>
    </message>
    <message>
        <source>A dynamic block needs &quot;for_each&quot; and one &quot;content&quot;.</source>
        <translation>Un bloc dynamique nécessite «&#xa0;for_each&#xa0;» et un seul «&#xa0;content&#xa0;».</translation>
    </message>
    <message>
        <source>There is no such setting here.</source>
        <translation>Ce paramètre n’existe pas ici.</translation>
    </message>
    <message>
        <source>A stack has one login. For another region, set the module&apos;s &quot;region&quot;.</source>
        <translation>Une stack n’a qu’une connexion. Pour une autre région, définissez le champ «&#xa0;region&#xa0;» du module.</translation>
    </message>
    <message>
        <source>It refers to %1, which is left out.</source>
        <translation>Cela fait référence à %1, qui est omis.</translation>
    </message>
    <message>
        <source>A stack has one login. Put what belongs to another into a stack of its own.</source>
        <translation>Une stack n’a qu’une connexion. Mettez ce qui relève d’une autre dans une stack à part.</translation>
    </message>
    <message>
        <source>The file with the private key that Terraform logged in with.</source>
        <translation>Le fichier de la clé privée avec laquelle Terraform se connectait.</translation>
    </message>
    <message>
        <source>%1 logs in with a key&apos;s text, which an apply now writes to a file.</source>
        <translation>%1 se connecte avec le texte d’une clé, que le déploiement écrit désormais dans un fichier.</translation>
    </message>
    <message>
        <source>If you have the key as a file, name that in &quot;ssh&quot;.</source>
        <translation>Si vous avez la clé dans un fichier, indiquez-le dans «&#xa0;ssh&#xa0;».</translation>
    </message>
    <message>
        <source>Steps run over SSH, not WinRM.</source>
        <translation>Les étapes s’exécutent par SSH, pas par WinRM.</translation>
    </message>
    <message>
        <source>Its connection has no host.</source>
        <translation>Sa connexion n’a pas d’hôte.</translation>
    </message>
    <message>
        <source>For steps that run here. Nothing logs in to it.</source>
        <translation>Pour les étapes locales. Rien ne s’y connecte.</translation>
    </message>
    <message>
        <source>This file must hold one JSON object.</source>
        <translation>Ce fichier doit contenir un seul objet JSON.</translation>
    </message>
    <message>
        <source>Check it with &quot;terraform validate&quot;.</source>
        <translation>Vérifiez-le avec «&#xa0;terraform validate&#xa0;».</translation>
    </message>
    <message>
        <source>Blocks are nested deeper than the limit of %1 levels.</source>
        <translation>L’imbrication des blocs dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>The block that starts in line %1 is never closed.</source>
        <translation>Le bloc ouvert à la ligne %1 n’est jamais fermé.</translation>
    </message>
    <message>
        <source>Expected &quot;{&quot; here, or &quot;=&quot; straight after a name.</source>
        <translation>«&#xa0;{&#xa0;» est attendu ici, ou «&#xa0;=&#xa0;» juste après un nom.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 parts.</source>
        <translation>Le fichier dépasse la limite de %L1 éléments.</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Ce guillemet n’est pas fermé sur sa ligne.</translation>
    </message>
    <message>
        <source>Expected a name here.</source>
        <translation>Un nom est attendu ici.</translation>
    </message>
    <message>
        <source>Correct it; &quot;terraform validate&quot; may say more.</source>
        <translation>Corrigez-le&#xa0;; «&#xa0;terraform validate&#xa0;» en dira peut-être plus.</translation>
    </message>
    <message>
        <source>Split the configuration up.</source>
        <translation>Scindez la configuration.</translation>
    </message>
    <message>
        <source>It has no template.</source>
        <translation>Il n’y a pas de modèle.</translation>
    </message>
    <message>
        <source>The value of %1, from Terraform&apos;s state.</source>
        <translation>La valeur de %1, tirée de l’état Terraform.</translation>
    </message>
    <message>
        <source>The values of %1, from Terraform&apos;s state, by index or key.</source>
        <translation>Les valeurs de %1, tirées de l’état Terraform, par indice ou par clé.</translation>
    </message>
    <message>
        <source>%1 keeps the value that it has, and is not drawn again.</source>
        <translation>%1 garde sa valeur, sans nouveau tirage.</translation>
    </message>
    <message>
        <source>It is a secret, so it was not copied. Give it in the variable of that name.</source>
        <translation>C’est un secret, il n’a donc pas été copié. Fournissez-le dans la variable de ce nom.</translation>
    </message>
    <message>
        <source>It is a local now. For a new value, put a resource in its place.</source>
        <translation>C’est désormais une valeur locale. Pour une nouvelle valeur, remplacez-la par une ressource.</translation>
    </message>
    <message>
        <source>%1 draws eight letters and digits here, not words.</source>
        <translation>%1 tire ici huit lettres et chiffres, pas des mots.</translation>
    </message>
    <message>
        <source>Set &quot;length&quot; for more or fewer.</source>
        <translation>Définissez «&#xa0;length&#xa0;» pour en avoir plus ou moins.</translation>
    </message>
    <message>
        <source>%1 becomes a key pair of the cloud: Ed25519, in OpenSSH&apos;s format.</source>
        <translation>%1 devient une paire de clés du cloud&#xa0;: Ed25519, au format OpenSSH.</translation>
    </message>
    <message>
        <source>That suits SSH. For a certificate, make the key elsewhere.</source>
        <translation>Cela convient à SSH. Pour un certificat, créez la clé ailleurs.</translation>
    </message>
    <message>
        <source>The version of Kubernetes, such as 1.34.</source>
        <translation>La version de Kubernetes, par exemple 1.34.</translation>
    </message>
    <message>
        <source>Computed nodes need a single cluster, and their key as a path.</source>
        <translation>Des nœuds calculés exigent un seul cluster, et leur clé sous forme de chemin.</translation>
    </message>
    <message>
        <source>%1 builds a new cluster with kubeadm. It does not take over a running one.</source>
        <translation>%1 construit un nouveau cluster avec kubeadm, sans reprendre un cluster existant.</translation>
    </message>
    <message>
        <source>Apply it to fresh machines, and move the workloads. etcd runs on the control plane.</source>
        <translation>Appliquez-le à des machines neuves, puis migrez les charges de travail. etcd tourne sur le plan de contrôle.</translation>
    </message>
    <message>
        <source>The configuration is past the limit of %1 MiB or %L2 blocks.</source>
        <translation>La configuration dépasse la limite de %1&#xa0;Mio ou de %L2 blocs.</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>Importez-la par parties.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; must be a block with %n label(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» doit être un bloc avec %n label.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» doit être un bloc avec %n labels.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is declared twice.</source>
        <translation>%1 est déclaré deux fois.</translation>
    </message>
    <message>
        <source>Remove this one, or the one at %1.</source>
        <translation>Retirez celui-ci, ou celui de %1.</translation>
    </message>
    <message>
        <source>The folder that its source names has no Terraform files.</source>
        <translation>Le dossier indiqué par sa source n’a pas de fichiers Terraform.</translation>
    </message>
    <message>
        <source>Its source is no folder here, and an import fetches nothing. Copy the module into a folder, and name that.</source>
        <translation>Sa source n’est pas un dossier local, et un import ne télécharge rien. Copiez le module dans un dossier, puis indiquez-le.</translation>
    </message>
    <message>
        <source>The module holds itself.</source>
        <translation>Le module s’inclut lui-même.</translation>
    </message>
    <message>
        <source>Modules are nested more than %1 deep here.</source>
        <translation>Les modules sont imbriqués ici sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>This folder has no .tf, .tf.json or .tofu file.</source>
        <translation>Ce dossier n’a aucun fichier .tf, .tf.json ou .tofu.</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Ce n’est pas un dossier.</translation>
    </message>
    <message>
        <source>Name the folder in which you run &quot;terraform apply&quot;.</source>
        <translation>Indiquez le dossier où vous lancez «&#xa0;terraform apply&#xa0;».</translation>
    </message>
    <message>
        <source>There is no kind for this type.</source>
        <translation>Ce type n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>It belongs to another provider than OpenStack&apos;s.</source>
        <translation>Cela relève d’un autre provider que celui d’OpenStack.</translation>
    </message>
    <message>
        <source>Part of the rule cannot be said here, and without that it would let more in.</source>
        <translation>Une partie de la règle ne peut pas s’exprimer ici, et sans elle la règle serait plus permissive.</translation>
    </message>
    <message>
        <source>The name or ID of what %1 found.</source>
        <translation>Le nom ou l’ID de ce que %1 a trouvé.</translation>
    </message>
    <message>
        <source>The list of scripts is computed. Write a step for each.</source>
        <translation>La liste des scripts est calculée. Écrivez une étape pour chacun.</translation>
    </message>
    <message>
        <source>It has no command.</source>
        <translation>Il n’y a pas de commande.</translation>
    </message>
    <message>
        <source>Its interpreter is computed.</source>
        <translation>Son interpréteur est calculé.</translation>
    </message>
    <message>
        <source>There is no step for the provisioner &quot;%1&quot;.</source>
        <translation>Aucune étape ne correspond au provisioner «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It logs in elsewhere than the one before it. Give it a provision of its own.</source>
        <translation>Il se connecte ailleurs que le précédent. Donnez-lui son propre provisionnement.</translation>
    </message>
    <message>
        <source>Nova chose its network. Here it has none until you name one in &quot;networks&quot;.</source>
        <translation>Nova choisissait son réseau. Ici il n’en a aucun tant que vous n’en indiquez pas dans «&#xa0;networks&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is given ports, so its own security groups are not carried over.</source>
        <translation>%1 reçoit des ports&#xa0;; ses propres groupes de sécurité ne sont donc pas repris.</translation>
    </message>
    <message>
        <source>Nova does not put them on such ports either. Check the ports&apos; &quot;security_groups&quot;.</source>
        <translation>Nova ne les applique pas non plus à ces ports. Vérifiez les «&#xa0;security_groups&#xa0;» des ports.</translation>
    </message>
    <message>
        <source>Here the boot volume goes with its server. To keep it, make it a volume of its own.</source>
        <translation>Ici le volume de démarrage disparaît avec son serveur. Pour le garder, faites-en un volume à part.</translation>
    </message>
    <message>
        <source>This disk is left out: it is a local one, or its sort is computed or made anew. Add a volume for it.</source>
        <translation>Ce disque est omis&#xa0;: il est local, ou sa nature est calculée, ou il est créé à neuf. Ajoutez un volume à sa place.</translation>
    </message>
    <message>
        <source>Its public key cannot be said here.</source>
        <translation>Sa clé publique ne peut pas s’exprimer ici.</translation>
    </message>
    <message>
        <source>An image is uploaded from a file. Download it, and give its path.</source>
        <translation>Une image s’envoie depuis un fichier. Téléchargez-la, puis indiquez son chemin.</translation>
    </message>
    <message>
        <source>The path of the file for %1.</source>
        <translation>Le chemin du fichier pour %1.</translation>
    </message>
    <message>
        <source>A port cannot be looked up by its device. Read the server&apos;s &quot;networks&quot;.</source>
        <translation>Un port ne peut pas être recherché par son équipement. Lisez les «&#xa0;networks&#xa0;» du serveur.</translation>
    </message>
    <message>
        <source>Only a server&apos;s first port can be looked up. Read the server&apos;s &quot;networks&quot;.</source>
        <translation>Seul le premier port d’un serveur peut être recherché. Lisez les «&#xa0;networks&#xa0;» du serveur.</translation>
    </message>
    <message>
        <source>Name the file that &quot;terraform state pull&quot; prints.</source>
        <translation>Indiquez le fichier produit par «&#xa0;terraform state pull&#xa0;».</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Ce n’est pas du JSON&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This state is encrypted.</source>
        <translation>Cet état est chiffré.</translation>
    </message>
    <message>
        <source>This file only says where the state is kept.</source>
        <translation>Ce fichier indique seulement où l’état est stocké.</translation>
    </message>
    <message>
        <source>This is no Terraform state of version 3 or 4.</source>
        <translation>Ce n’est pas un état Terraform de version 3 ou 4.</translation>
    </message>
    <message>
        <source>It is in the state, but the file has nothing for it. It stays in the cloud as it is.</source>
        <translation>L’objet est dans l’état, mais rien ne lui correspond dans le fichier. Il reste tel quel dans le cloud.</translation>
    </message>
    <message>
        <source>Terraform would have replaced %1, whose making failed.</source>
        <translation>Terraform aurait remplacé %1, dont la création a échoué.</translation>
    </message>
    <message>
        <source>Its steps run again.</source>
        <translation>Ses étapes sont relancées.</translation>
    </message>
    <message>
        <source>It is taken as it is. Use --replace for a new one.</source>
        <translation>L’objet est repris tel quel. Utilisez --replace pour le recréer.</translation>
    </message>
    <message>
        <source>What Terraform built. Once that is applied, this and each &quot;adopt&quot; can go.</source>
        <translation>Ce que Terraform a construit. Une fois appliqué, ceci et chaque «&#xa0;adopt&#xa0;» peuvent être retirés.</translation>
    </message>
    <message>
        <source>The IDs of what Terraform built.</source>
        <translation>Les ID de ce que Terraform a construit.</translation>
    </message>
    <message>
        <source>The state has more than %1 objects.</source>
        <translation>L’état contient plus de %1 objets.</translation>
    </message>
    <message>
        <source>Split it up.</source>
        <translation>Scindez-le.</translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists these objects.</source>
        <translation>L’état Terraform liste encore ces objets.</translation>
    </message>
    <message>
        <source>Run no &quot;terraform apply&quot; or &quot;destroy&quot; with it from now on.</source>
        <translation>Ne lancez plus «&#xa0;terraform apply&#xa0;» ni «&#xa0;destroy&#xa0;» avec lui.</translation>
    </message>
    <message>
        <source>%1 is now the generated key of its pair: Ed25519, in OpenSSH&apos;s format.</source>
        <translation>%1 est désormais la clé générée de sa paire&#xa0;: Ed25519, au format OpenSSH.</translation>
    </message>
    <message>
        <source>The stack keeps its state beside its file, not in this backend.</source>
        <translation>La stack garde son état à côté de son fichier, pas dans ce backend.</translation>
    </message>
    <message>
        <source>To take over what is built, pass the result of &quot;terraform state pull&quot; to --state.</source>
        <translation>Pour reprendre l’existant, passez le résultat de «&#xa0;terraform state pull&#xa0;» à --state.</translation>
    </message>
    <message>
        <source>Give the resource &quot;adopt&quot; with this ID.</source>
        <translation>Ajoutez à la ressource «&#xa0;adopt&#xa0;» avec cet ID.</translation>
    </message>
    <message>
        <source>There is no such block here.</source>
        <translation>Ce bloc n’existe pas ici.</translation>
    </message>
    <message>
        <source>A stack file holds no login, so these are not copied: %1.</source>
        <translation>Un fichier de stack ne contient pas d’identifiants&#xa0;; ceci n’est donc pas copié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put them into clouds.yaml, and name that cloud with --cloud.</source>
        <translation>Mettez-les dans clouds.yaml, et indiquez ce cloud avec --cloud.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has lost its empty default, with which nothing could be built.</source>
        <translation>La variable «&#xa0;%1&#xa0;» a perdu sa valeur par défaut vide, qui ne permettait de rien construire.</translation>
    </message>
    <message>
        <source>Give it a value.</source>
        <translation>Donnez-lui une valeur.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>L’imbrication est trop profonde.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>C’est trop volumineux.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; here.</source>
        <translation>La fonction «&#xa0;%1&#xa0;» n’existe pas ici.</translation>
    </message>
    <message>
        <source>The path of %1, which was not there at the import.</source>
        <translation>Le chemin de %1, absent lors de l’import.</translation>
    </message>
    <message>
        <source>There is no file %1 here, so its path is a required variable.</source>
        <translation>Le fichier %1 n’existe pas ici&#xa0;; son chemin devient donc une variable obligatoire.</translation>
    </message>
    <message>
        <source>Give the path in &quot;%1&quot;.</source>
        <translation>Indiquez le chemin dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It refers to %1, which is not declared.</source>
        <translation>Cela fait référence à %1, qui n’est pas déclaré.</translation>
    </message>
    <message>
        <source>Stands for %1, which is left out. Give the attributes that this file reads.</source>
        <translation>Remplace %1, qui est omis. Fournissez les attributs que lit ce fichier.</translation>
    </message>
    <message>
        <source>It is a secret of Terraform&apos;s state, which is not copied.</source>
        <translation>C’est un secret de l’état Terraform, qui n’est pas copié.</translation>
    </message>
    <message>
        <source>The %1 of %2, from Terraform&apos;s state.</source>
        <translation>L’attribut %1 de %2, tiré de l’état Terraform.</translation>
    </message>
    <message>
        <source>There is nothing here for the attribute &quot;%1&quot; of %2.</source>
        <translation>Rien ici ne correspond à l’attribut «&#xa0;%1&#xa0;» de %2.</translation>
    </message>
    <message>
        <source>No variable &quot;%1&quot; is declared, so its value is not used.</source>
        <translation>Aucune variable «&#xa0;%1&#xa0;» n’est déclarée&#xa0;; sa valeur n’est donc pas utilisée.</translation>
    </message>
    <message>
        <source>Terraform does not use it either.</source>
        <translation>Terraform ne l’utilise pas non plus.</translation>
    </message>
    <message>
        <source>Its default was %1, which is not there.</source>
        <translation>Sa valeur par défaut était %1, qui n’existe pas.</translation>
    </message>
    <message>
        <source>Here a null for &quot;%1&quot; stays null, and does not become its default.</source>
        <translation>Ici, un null pour «&#xa0;%1&#xa0;» reste null et ne prend pas la valeur par défaut.</translation>
    </message>
    <message>
        <source>Leave the input out to get the default.</source>
        <translation>Omettez l’entrée pour obtenir la valeur par défaut.</translation>
    </message>
    <message>
        <source>No valid stack file can be made of this source</source>
        <translation>Impossible de tirer un fichier de stack valide de cette source</translation>
    </message>
    <message>
        <source>Nothing was written. What stands in the way: %1</source>
        <translation>Rien n’a été écrit. Ce qui bloque&#xa0;: %1</translation>
    </message>
    <message>
        <source>an item of %1</source>
        <translation>un élément de %1</translation>
    </message>
    <message>
        <source>It uses something that the file does not have. %1</source>
        <translation>Cela utilise un élément absent du fichier. %1</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Aucun choix n’est disponible.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file has no place for &quot;%1&quot;.</source>
        <translation>Le fichier n’a pas d’emplacement pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Check what stands there in the YAML pane.</source>
        <translation>Vérifiez ce qui s’y trouve dans le panneau YAML.</translation>
    </message>
    <message>
        <source>The pasted text cannot be read. Line %1: %2</source>
        <translation>Le texte collé est illisible. Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The pasted text is not a set of resources.</source>
        <translation>Le texte collé n’est pas un ensemble de ressources.</translation>
    </message>
    <message>
        <source>Copy whole entries, such as &quot;net: {kind: network}&quot;.</source>
        <translation>Copiez des entrées entières, comme «&#xa0;net: {kind: network}&#xa0;».</translation>
    </message>
    <message>
        <source>The list no longer has that item.</source>
        <translation>La liste ne contient plus cet élément.</translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation>Sélectionnez-le de nouveau.</translation>
    </message>
    <message>
        <source>The file has no &quot;%1&quot;.</source>
        <translation>Le fichier ne contient pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It may have been renamed or deleted. Select it again.</source>
        <translation>L’élément a pu être renommé ou supprimé. Sélectionnez-le de nouveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a name.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir de nom.</translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;_&quot; and &quot;-&quot;. Start with a letter, and not with &quot;x-&quot;.</source>
        <translation>Utilisez des lettres, des chiffres, «&#xa0;_&#xa0;» et «&#xa0;-&#xa0;». Commencez par une lettre, mais pas par «&#xa0;x-&#xa0;».</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà utilisé.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A &quot;for&quot; in %1 already uses the name &quot;%2&quot;.</source>
        <translation>Un «&#xa0;for&#xa0;» dans %1 utilise déjà le nom «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Choose another name, or rename the loop&apos;s variable first.</source>
        <translation>Choisissez un autre nom, ou renommez d’abord la variable de la boucle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning in expressions.</source>
        <translation>«&#xa0;%1&#xa0;» a un sens dans les expressions.</translation>
    </message>
    <message>
        <source>This would also change the places that use the anchor &quot;&amp;%1&quot; on line %2.</source>
        <translation>Cela modifierait aussi les endroits qui utilisent l’ancre «&#xa0;&amp;%1&#xa0;» de la ligne %2.</translation>
    </message>
    <message>
        <source>Make the change in the YAML pane, or move what is shared under an &quot;x-&quot; key.</source>
        <translation>Faites la modification dans le panneau YAML, ou placez la partie commune sous une clé «&#xa0;x-&#xa0;».</translation>
    </message>
    <message>
        <source>This cannot be changed without disturbing other text.</source>
        <translation>Impossible de modifier ceci sans toucher au reste du texte.</translation>
    </message>
    <message>
        <source>Make the change in the YAML pane.</source>
        <translation>Faites la modification dans le panneau YAML.</translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation>Le texte a une erreur de syntaxe et ne peut pas être modifié d’ici.</translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation>Corrigez-la dans le panneau YAML, ou annulez.</translation>
    </message>
    <message>
        <source>There is already a &quot;%1&quot; here.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà ici.</translation>
    </message>
    <message>
        <source>Check the key, or give a fallback with lookup() or try().</source>
        <translation>Vérifiez la clé, ou prévoyez un repli avec lookup() ou try().</translation>
    </message>
    <message>
        <source>A name may hold &quot;-&quot;. To subtract, put spaces around it.</source>
        <translation>Un nom peut contenir «&#xa0;-&#xa0;». Pour soustraire, entourez-le d’espaces.</translation>
    </message>
    <message>
        <source>%1 has no attribute %2</source>
        <translation>%1 n’a pas d’attribut %2</translation>
    </message>
    <message>
        <source>There is no attribute or key %1 here</source>
        <translation>Il n’y a pas d’attribut ni de clé %1 ici</translation>
    </message>
    <message>
        <source>A list has no attribute %1</source>
        <translation>Une liste n’a pas d’attribut %1</translation>
    </message>
    <message>
        <source>Pick one item first with [0], or all of them with [*].</source>
        <translation>Choisissez d’abord un élément avec [0], ou tous avec [*].</translation>
    </message>
    <message>
        <source>The index is outside the list</source>
        <translation>L’indice est hors de la liste</translation>
    </message>
    <message>
        <source>The index %1 is outside a list of length %2</source>
        <translation>L’indice %1 est hors d’une liste de longueur %2</translation>
    </message>
    <message>
        <source>The first item has the index 0. element() wraps around, and try() gives a fallback.</source>
        <translation>Le premier élément a l’indice 0. element() reboucle, et try() fournit un repli.</translation>
    </message>
    <message>
        <source>Cannot pick an attribute or item from %1</source>
        <translation>Impossible de prendre un attribut ou un élément dans %1</translation>
    </message>
    <message>
        <source>It is unset or disabled. Test it with != null, or use try().</source>
        <translation>La valeur est absente ou désactivée. Testez-la avec != null, ou utilisez try().</translation>
    </message>
    <message>
        <source>Only lists, maps and resources have them.</source>
        <translation>Seuls les listes, les dictionnaires et les ressources en ont.</translation>
    </message>
    <message>
        <source>The first argument is not an address range</source>
        <translation>Le premier argument n’est pas une plage d’adresses</translation>
    </message>
    <message>
        <source>Write it like 10.0.0.0/24 or fd00::/64.</source>
        <translation>Écrivez-la comme 10.0.0.0/24 ou fd00::/64.</translation>
    </message>
    <message>
        <source>The range has no host with this number</source>
        <translation>La plage n’a pas d’hôte de ce numéro</translation>
    </message>
    <message>
        <source>Use a smaller number or a wider range.</source>
        <translation>Utilisez un numéro plus petit ou une plage plus large.</translation>
    </message>
    <message>
        <source>The range has no such subnet</source>
        <translation>La plage n’a pas ce sous-réseau</translation>
    </message>
    <message>
        <source>The new bits must fit in the address, and the number must fit in the new bits.</source>
        <translation>Les nouveaux bits doivent tenir dans l’adresse, et le numéro dans les nouveaux bits.</translation>
    </message>
    <message>
        <source>An IPv6 range has no netmask</source>
        <translation>Une plage IPv6 n’a pas de masque</translation>
    </message>
    <message>
        <source>Use its prefix length.</source>
        <translation>Utilisez sa longueur de préfixe.</translation>
    </message>
    <message>
        <source>The second argument is not an address or range of the same family</source>
        <translation>Le second argument n’est pas une adresse ou une plage de la même famille</translation>
    </message>
    <message>
        <source>Compare IPv4 with IPv4, and IPv6 with IPv6.</source>
        <translation>Comparez IPv4 avec IPv4, et IPv6 avec IPv6.</translation>
    </message>
    <message>
        <source>The new bits do not fit in the address</source>
        <translation>Les nouveaux bits ne tiennent pas dans l’adresse</translation>
    </message>
    <message>
        <source>Give at least 1, and no more than the prefix leaves.</source>
        <translation>Indiquez au moins 1, et au plus ce que laisse le préfixe.</translation>
    </message>
    <message>
        <source>The range has no room for subnet %1</source>
        <translation>La plage n’a plus de place pour le sous-réseau %1</translation>
    </message>
    <message>
        <source>Use a wider range, or put the larger subnets first.</source>
        <translation>Utilisez une plage plus large, ou mettez les grands sous-réseaux en premier.</translation>
    </message>
    <message>
        <source>One result is %1 where the other is %2</source>
        <translation>Un résultat est %1 alors que l’autre est %2</translation>
    </message>
    <message>
        <source>Give both results the same type, or make one of them null.</source>
        <translation>Donnez le même type aux deux résultats, ou mettez l’un à null.</translation>
    </message>
    <message>
        <source>Give a value of the expected type.</source>
        <translation>Fournissez une valeur du type attendu.</translation>
    </message>
    <message>
        <source>Give it a value, or a fallback with coalesce().</source>
        <translation>Donnez-lui une valeur, ou un repli avec coalesce().</translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as .id or .name.</source>
        <translation>Choisissez un de ses attributs, comme .id ou .name.</translation>
    </message>
    <message>
        <source>Pick one element, or make text of it with join() or jsonencode().</source>
        <translation>Choisissez un élément, ou faites-en du texte avec join() ou jsonencode().</translation>
    </message>
    <message>
        <source>Expected %1, but the value is %2</source>
        <translation>Il faut %1, mais la valeur est %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>Expected a whole number, but this one has a fraction or is too large</source>
        <translation>Il faut un entier, mais ce nombre a des décimales ou est trop grand</translation>
    </message>
    <message>
        <source>Give a whole number of at most 15 digits.</source>
        <translation>Indiquez un entier de 15 chiffres au plus.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>This comment is never closed</source>
        <translation>Ce commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>End it with */.</source>
        <translation>Terminez-le par */.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>The expression ends where %1 should follow</source>
        <translation>L’expression s’arrête là où il faudrait %1</translation>
    </message>
    <message>
        <source>Complete it, and close each bracket and quote.</source>
        <translation>Complétez-la, et fermez chaque parenthèse, crochet et guillemet.</translation>
    </message>
    <message>
        <source>Expected %1 in the expression, but found &quot;%2&quot;</source>
        <translation>Il faut %1 dans l’expression, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Within an expression, text takes double quotes.</source>
        <translation>Dans une expression, le texte se met entre guillemets doubles.</translation>
    </message>
    <message>
        <source>Correct the expression. To keep ${ or %{ as text, write $${ or %%{.</source>
        <translation>Corrigez l’expression. Pour garder ${ ou %{ comme texte, écrivez $${ ou %%{.</translation>
    </message>
    <message>
        <source>The text is not valid JSON</source>
        <translation>Le texte n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>Check its quotes, commas and brackets.</source>
        <translation>Vérifiez ses guillemets, virgules, crochets et accolades.</translation>
    </message>
    <message>
        <source>The text is not valid Base64</source>
        <translation>Le texte n’est pas du Base64 valide</translation>
    </message>
    <message>
        <source>Use the standard alphabet, with padding.</source>
        <translation>Utilisez l’alphabet standard, avec remplissage.</translation>
    </message>
    <message>
        <source>The decoded bytes are not UTF-8 text</source>
        <translation>Les octets décodés ne sont pas du texte UTF-8</translation>
    </message>
    <message>
        <source>Keep binary data in Base64.</source>
        <translation>Laissez les données binaires en Base64.</translation>
    </message>
    <message>
        <source>The bytes are not valid gzip data</source>
        <translation>Les octets ne sont pas des données gzip valides</translation>
    </message>
    <message>
        <source>Give what base64gzip() makes.</source>
        <translation>Fournissez ce que produit base64gzip().</translation>
    </message>
    <message>
        <source>A percent sign is not followed by two hexadecimal digits</source>
        <translation>Un signe pour cent n’est pas suivi de deux chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>Write a percent sign itself as %25.</source>
        <translation>Le signe pour cent lui-même s’écrit %25.</translation>
    </message>
    <message>
        <source>Row %1 of the CSV has a stray quote</source>
        <translation>La ligne %1 du CSV a un guillemet isolé</translation>
    </message>
    <message>
        <source>Put the whole field in quotes, and double those within it.</source>
        <translation>Mettez tout le champ entre guillemets, et doublez ceux qu’il contient.</translation>
    </message>
    <message>
        <source>The CSV has no header of unique names</source>
        <translation>Le CSV n’a pas d’en-tête aux noms uniques</translation>
    </message>
    <message>
        <source>Name each column once in the first line.</source>
        <translation>Nommez chaque colonne une seule fois sur la première ligne.</translation>
    </message>
    <message>
        <source>Row %1 of the CSV is not as long as its header</source>
        <translation>La ligne %1 du CSV n’a pas la longueur de l’en-tête</translation>
    </message>
    <message>
        <source>Give each row one field for each column.</source>
        <translation>Donnez à chaque ligne un champ par colonne.</translation>
    </message>
    <message>
        <source>Nothing here is named &quot;%1&quot;</source>
        <translation>Rien ici ne s’appelle «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Check the spelling. Variables start with var., locals with local., and text needs quotes.</source>
        <translation>Vérifiez l’orthographe. Les variables commencent par var., les valeurs locales par local., et le texte se met entre guillemets.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>un dictionnaire</translation>
    </message>
    <message>
        <source>Two items give the key &quot;%1&quot;</source>
        <translation>Deux éléments donnent la clé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Make the keys unique, or put ... after the value to group them.</source>
        <translation>Rendez les clés uniques, ou ajoutez ... après la valeur pour les regrouper.</translation>
    </message>
    <message>
        <source>a list or a map</source>
        <translation>une liste ou un dictionnaire</translation>
    </message>
    <message>
        <source>Files cannot be read here</source>
        <translation>Impossible de lire des fichiers ici</translation>
    </message>
    <message>
        <source>Write the text itself.</source>
        <translation>Écrivez directement le texte.</translation>
    </message>
    <message>
        <source>Cannot read the file, whose path is sensitive</source>
        <translation>Impossible de lire le fichier, dont le chemin est sensible</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>The file pattern is not valid</source>
        <translation>Le motif de fichiers n’est pas valide</translation>
    </message>
    <message>
        <source>Check its brackets and braces.</source>
        <translation>Vérifiez ses crochets et accolades.</translation>
    </message>
    <message>
        <source>Another user&apos;s home folder cannot be looked up</source>
        <translation>Impossible de trouver le dossier personnel d’un autre utilisateur</translation>
    </message>
    <message>
        <source>Write the path out.</source>
        <translation>Écrivez le chemin en entier.</translation>
    </message>
    <message>
        <source>The stack reads more than %1 MiB of files.</source>
        <translation>La stack lit plus de %1&#xa0;Mio de fichiers.</translation>
    </message>
    <message>
        <source>Read fewer or smaller files.</source>
        <translation>Lisez moins de fichiers, ou de plus petits.</translation>
    </message>
    <message>
        <source>The stack looks through more than %L1 files.</source>
        <translation>La stack parcourt plus de %L1 fichiers.</translation>
    </message>
    <message>
        <source>Start from a smaller folder, or do without ** in the pattern.</source>
        <translation>Partez d’un dossier plus petit, ou évitez ** dans le motif.</translation>
    </message>
    <message>
        <source>Give one value for each verb, such as %s, %d, %f or %v. Write a percent sign as %%.</source>
        <translation>Fournissez une valeur par spécificateur, tel que %s, %d, %f ou %v. Le signe pour cent s’écrit %%.</translation>
    </message>
    <message>
        <source>The format has a verb that is not valid</source>
        <translation>Le format a un spécificateur non valide</translation>
    </message>
    <message>
        <source>The format asks for more than %1 digits</source>
        <translation>Le format demande plus de %1 chiffres</translation>
    </message>
    <message>
        <source>The format has more verbs than there are values</source>
        <translation>Le format a plus de spécificateurs que de valeurs</translation>
    </message>
    <message>
        <source>The format has fewer verbs than there are values</source>
        <translation>Le format a moins de spécificateurs que de valeurs</translation>
    </message>
    <message>
        <source>%1() has too few arguments</source>
        <translation>%1() a trop peu d’arguments</translation>
    </message>
    <message>
        <source>%1() has too many arguments</source>
        <translation>%1() a trop d’arguments</translation>
    </message>
    <message>
        <source>Call it as %1. %2</source>
        <translation>Appelez-la ainsi&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Dictionnaires</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Ensembles</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adresses</translation>
    </message>
    <message>
        <source>Files and templates</source>
        <translation>Fichiers et modèles</translation>
    </message>
    <message>
        <source>Encodings and hashes</source>
        <translation>Encodages et empreintes</translation>
    </message>
    <message>
        <source>Types, errors and secrets</source>
        <translation>Types, erreurs et secrets</translation>
    </message>
    <message>
        <source>uuid() cannot be used here</source>
        <translation>uuid() ne peut pas être utilisé ici</translation>
    </message>
    <message>
        <source>Use it in a local, a resource or an output.</source>
        <translation>Utilisez-le dans une valeur locale, une ressource ou une sortie.</translation>
    </message>
    <message>
        <source>uuidv5() has no such namespace</source>
        <translation>uuidv5() n’a pas cet espace de noms</translation>
    </message>
    <message>
        <source>Give dns, url, oid, x500 or a UUID.</source>
        <translation>Indiquez dns, url, oid, x500 ou un UUID.</translation>
    </message>
    <message>
        <source>a list, a map or text</source>
        <translation>une liste, un dictionnaire ou du texte</translation>
    </message>
    <message>
        <source>element() cannot pick from an empty list</source>
        <translation>element() ne peut rien prendre dans une liste vide</translation>
    </message>
    <message>
        <source>Test its length first, or use try().</source>
        <translation>Testez d’abord sa longueur, ou utilisez try().</translation>
    </message>
    <message>
        <source>The step of range() does not lead to its limit</source>
        <translation>Le pas de range() ne mène pas à sa limite</translation>
    </message>
    <message>
        <source>Use a positive step to count up, and a negative one to count down.</source>
        <translation>Utilisez un pas positif pour monter, et négatif pour descendre.</translation>
    </message>
    <message>
        <source>range() would give more than the limit of %L1 numbers</source>
        <translation>range() dépasserait la limite de %L1 nombres</translation>
    </message>
    <message>
        <source>Use a smaller range.</source>
        <translation>Utilisez un intervalle plus petit.</translation>
    </message>
    <message>
        <source>The size of a chunk is negative</source>
        <translation>La taille d’un morceau est négative</translation>
    </message>
    <message>
        <source>Give 1 or more, or 0 for one chunk.</source>
        <translation>Indiquez 1 ou plus, ou 0 pour un seul morceau.</translation>
    </message>
    <message>
        <source>Every list of coalescelist() is empty</source>
        <translation>Toutes les listes de coalescelist() sont vides</translation>
    </message>
    <message>
        <source>End the arguments with a fallback.</source>
        <translation>Terminez les arguments par une valeur de repli.</translation>
    </message>
    <message>
        <source>The list does not hold the value</source>
        <translation>La liste ne contient pas la valeur</translation>
    </message>
    <message>
        <source>Test it with contains() first, or use try().</source>
        <translation>Testez d’abord avec contains(), ou utilisez try().</translation>
    </message>
    <message>
        <source>The values and keys of matchkeys() differ in length</source>
        <translation>Les valeurs et les clés de matchkeys() n’ont pas la même longueur</translation>
    </message>
    <message>
        <source>Give one key for each value.</source>
        <translation>Fournissez une clé par valeur.</translation>
    </message>
    <message>
        <source>The list of one() has several items</source>
        <translation>La liste de one() a plusieurs éléments</translation>
    </message>
    <message>
        <source>Pick one by its index.</source>
        <translation>Choisissez-en un par son indice.</translation>
    </message>
    <message>
        <source>The slice is not within the list</source>
        <translation>La tranche déborde de la liste</translation>
    </message>
    <message>
        <source>Give a start from 0 to the end, and an end up to the length.</source>
        <translation>Indiquez un début entre 0 et la fin, et une fin au plus égale à la longueur.</translation>
    </message>
    <message>
        <source>There are not as many values as keys</source>
        <translation>Il n’y a pas autant de valeurs que de clés</translation>
    </message>
    <message>
        <source>Give one value for each key.</source>
        <translation>Fournissez une valeur par clé.</translation>
    </message>
    <message>
        <source>Look for loops within loops, and for values that repeat each other.</source>
        <translation>Cherchez des boucles imbriquées, et des valeurs qui se répètent l’une l’autre.</translation>
    </message>
    <message>
        <source>The stack&apos;s expressions take more than the limit of %L1 steps</source>
        <translation>Les expressions de la stack dépassent la limite de %L1 opérations</translation>
    </message>
    <message>
        <source>The stack&apos;s expressions build more than the limit of %1 MiB</source>
        <translation>Les expressions de la stack produisent plus que la limite de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>The result is larger than the limit of %1 MiB</source>
        <translation>Le résultat dépasse la limite de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>The result is nested deeper than the limit of %1 levels</source>
        <translation>L’imbrication du résultat dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>The result is too large, or is no real number</source>
        <translation>Le résultat est trop grand, ou n’est pas un nombre réel</translation>
    </message>
    <message>
        <source>Check the arguments.</source>
        <translation>Vérifiez les arguments.</translation>
    </message>
    <message>
        <source>sum() cannot add up an empty list</source>
        <translation>sum() ne peut pas additionner une liste vide</translation>
    </message>
    <message>
        <source>Write sum(concat([0], list)).</source>
        <translation>Écrivez sum(concat([0], list)).</translation>
    </message>
    <message>
        <source>parseint() has no such base</source>
        <translation>parseint() n’a pas cette base</translation>
    </message>
    <message>
        <source>Give a base from 2 to 62.</source>
        <translation>Indiquez une base de 2 à 62.</translation>
    </message>
    <message>
        <source>The text is not a whole number in this base</source>
        <translation>Le texte n’est pas un entier dans cette base</translation>
    </message>
    <message>
        <source>Give digits only, without a prefix such as 0x.</source>
        <translation>N’indiquez que des chiffres, sans préfixe tel que 0x.</translation>
    </message>
    <message>
        <source>The number is too large to be exact</source>
        <translation>Le nombre est trop grand pour être exact</translation>
    </message>
    <message>
        <source>Take fewer digits with substr().</source>
        <translation>Prenez moins de chiffres avec substr().</translation>
    </message>
    <message>
        <source>The result is too large for a number</source>
        <translation>Le résultat est trop grand pour un nombre</translation>
    </message>
    <message>
        <source>Use smaller numbers.</source>
        <translation>Utilisez des nombres plus petits.</translation>
    </message>
    <message>
        <source>Cannot divide by zero</source>
        <translation>Division par zéro impossible</translation>
    </message>
    <message>
        <source>Test the divisor with a conditional first.</source>
        <translation>Testez d’abord le diviseur avec une condition.</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of %1 levels</source>
        <translation>L’imbrication de l’expression dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>Move parts of it into locals.</source>
        <translation>Déplacez-en des parties dans des valeurs locales.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;</source>
        <translation>La fonction «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>Its value would differ in each run, so no plan would ever be empty. Pass the value in as a variable.</source>
        <translation>Sa valeur changerait à chaque exécution, et aucun plan ne serait jamais vide. Passez la valeur par une variable.</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>un opérateur ou la fin</translation>
    </message>
    <message>
        <source>The expression has more than the limit of %L1 parts</source>
        <translation>L’expression dépasse la limite de %L1 éléments</translation>
    </message>
    <message>
        <source>Split it up, or move its data into a file.</source>
        <translation>Scindez-la, ou mettez ses données dans un fichier.</translation>
    </message>
    <message>
        <source>This number is out of range</source>
        <translation>Ce nombre est hors limites</translation>
    </message>
    <message>
        <source>Put it in quotes to keep it as text.</source>
        <translation>Mettez-le entre guillemets pour le garder comme texte.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>%1() cannot take a list with &quot;...&quot;</source>
        <translation>%1() n’accepte pas de liste avec «&#xa0;...&#xa0;»</translation>
    </message>
    <message>
        <source>Write each argument out.</source>
        <translation>Écrivez chaque argument.</translation>
    </message>
    <message>
        <source>This key could be a reference, or text with dots</source>
        <translation>Cette clé peut être une référence, ou un texte avec des points</translation>
    </message>
    <message>
        <source>Put a reference in parentheses, and text in quotes.</source>
        <translation>Mettez une référence entre parenthèses, et un texte entre guillemets.</translation>
    </message>
    <message>
        <source>The regular expression is not valid</source>
        <translation>L’expression régulière n’est pas valide</translation>
    </message>
    <message>
        <source>Check its brackets and backslashes.</source>
        <translation>Vérifiez ses parenthèses, crochets et barres obliques inverses.</translation>
    </message>
    <message>
        <source>The regular expression takes too long to match</source>
        <translation>L’expression régulière prend trop de temps</translation>
    </message>
    <message>
        <source>Avoid a repetition within a repetition, such as (a+)+.</source>
        <translation>Évitez une répétition dans une répétition, comme (a+)+.</translation>
    </message>
    <message>
        <source>The regular expression mixes named and unnamed groups</source>
        <translation>L’expression régulière mêle groupes nommés et anonymes</translation>
    </message>
    <message>
        <source>Name them all, or write (?:...) for those that you do not need.</source>
        <translation>Nommez-les tous, ou écrivez (?:...) pour ceux qui sont inutiles.</translation>
    </message>
    <message>
        <source>The regular expression does not match the text</source>
        <translation>L’expression régulière ne correspond pas au texte</translation>
    </message>
    <message>
        <source>To test for a match, use can() or regexall().</source>
        <translation>Pour tester une correspondance, utilisez can() ou regexall().</translation>
    </message>
    <message>
        <source>If it is meant for a shell or another program, write:
%1</source>
        <translation>Si c’est destiné à un shell ou à un autre programme, écrivez&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1 levels</source>
        <translation>L’imbrication des modèles dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>Look for a template that renders itself.</source>
        <translation>Cherchez un modèle qui s’appelle lui-même.</translation>
    </message>
    <message>
        <source>A template sees only the map that it is given. Add it there.</source>
        <translation>Un modèle ne voit que le dictionnaire qu’il reçoit. Ajoutez-y la valeur.</translation>
    </message>
    <message>
        <source>The template is given no &quot;%1&quot;</source>
        <translation>Le modèle ne reçoit pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Line %1 of a sensitive template has an error</source>
        <translation>La ligne %1 d’un modèle sensible contient une erreur</translation>
    </message>
    <message>
        <source>To see it, wrap the first argument in nonsensitive().</source>
        <translation>Pour la voir, entourez le premier argument de nonsensitive().</translation>
    </message>
    <message>
        <source>template</source>
        <translation>modèle</translation>
    </message>
    <message>
        <source>A heredoc&apos;s marker must end its line</source>
        <translation>Le marqueur d’un heredoc doit terminer sa ligne</translation>
    </message>
    <message>
        <source>Start the text on the next line.</source>
        <translation>Commencez le texte à la ligne suivante.</translation>
    </message>
    <message>
        <source>This quote is not closed on its line</source>
        <translation>Ce guillemet n’est pas fermé sur sa ligne</translation>
    </message>
    <message>
        <source>Close it. Within quotes, write a line end as \n.</source>
        <translation>Fermez-le. Entre guillemets, un saut de ligne s’écrit \n.</translation>
    </message>
    <message>
        <source>This heredoc never ends</source>
        <translation>Ce heredoc ne se termine jamais</translation>
    </message>
    <message>
        <source>End it with a line that holds only %1.</source>
        <translation>Terminez-le par une ligne ne contenant que %1.</translation>
    </message>
    <message>
        <source>This is not a valid escape</source>
        <translation>Cet échappement n’est pas valide</translation>
    </message>
    <message>
        <source>Use \n, \r, \t, \&quot;, \uNNNN or \UNNNNNNNN, and \\ for a backslash.</source>
        <translation>Utilisez \n, \r, \t, \&quot;, \uNNNN ou \UNNNNNNNN, et \\ pour une barre oblique inverse.</translation>
    </message>
    <message>
        <source>There is no directive &quot;%1&quot;</source>
        <translation>La directive «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts an expression, but what follows is not one</source>
        <translation>«&#xa0;%1&#xa0;» ouvre une expression, mais la suite n’en est pas une</translation>
    </message>
    <message>
        <source>This directive has no %{if} or %{for} to belong to</source>
        <translation>Cette directive ne se rattache à aucun %{if} ni %{for}</translation>
    </message>
    <message>
        <source>Remove it, or add the directive that opens it.</source>
        <translation>Retirez-la, ou ajoutez la directive qui l’ouvre.</translation>
    </message>
    <message>
        <source>This directive is never closed</source>
        <translation>Cette directive n’est jamais fermée</translation>
    </message>
    <message>
        <source>Close it with %1.</source>
        <translation>Fermez-la avec %1.</translation>
    </message>
    <message>
        <source>The number of spaces is negative</source>
        <translation>Le nombre d’espaces est négatif</translation>
    </message>
    <message>
        <source>Give 0 or more.</source>
        <translation>Indiquez 0 ou plus.</translation>
    </message>
    <message>
        <source>The lists of formatlist() differ in length</source>
        <translation>Les listes de formatlist() n’ont pas la même longueur</translation>
    </message>
    <message>
        <source>Give lists of one length.</source>
        <translation>Fournissez des listes de même longueur.</translation>
    </message>
    <message>
        <source>Every argument of coalesce() is null or empty</source>
        <translation>Tous les arguments de coalesce() sont null ou vides</translation>
    </message>
    <message>
        <source>The value cannot be written as YAML</source>
        <translation>La valeur ne peut pas s’écrire en YAML</translation>
    </message>
    <message>
        <source>Use jsonencode(); JSON is YAML too.</source>
        <translation>Utilisez jsonencode()&#xa0;; le JSON est aussi du YAML.</translation>
    </message>
    <message>
        <source>Line %1 of the text is not valid YAML</source>
        <translation>La ligne %1 du texte n’est pas du YAML valide</translation>
    </message>
    <message>
        <source>Check its indentation and quotes.</source>
        <translation>Vérifiez son indentation et ses guillemets.</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;Gio</translation>
    </message>
    <message>
        <source>the %1 &quot;%2&quot;</source>
        <translation>la ressource %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The stack has more than %1 objects.</source>
        <translation>La stack a plus de %1 objets.</translation>
    </message>
    <message>
        <source>Split it into several stacks.</source>
        <translation>Scindez-la en plusieurs stacks.</translation>
    </message>
    <message>
        <source>The stack computes more than %1 MiB of values, or takes more than %2 steps.</source>
        <translation>La stack calcule plus de %1&#xa0;Mio de valeurs, ou demande plus de %2 opérations.</translation>
    </message>
    <message>
        <source>Move what every member computes into a local, or split the stack.</source>
        <translation>Mettez dans une valeur locale ce que chaque membre calcule, ou scindez la stack.</translation>
    </message>
    <message>
        <source>Checking stopped here, after thousands of problems.</source>
        <translation>La vérification s’est arrêtée ici, après des milliers de problèmes.</translation>
    </message>
    <message>
        <source>Mend those above first.</source>
        <translation>Corrigez d’abord les précédents.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir %2.</translation>
    </message>
    <message>
        <source>This text is longer than the %1 characters that &quot;%2&quot; takes.</source>
        <translation>Ce texte dépasse les %1 caractères qu’accepte «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Raccourcissez-le.</translation>
    </message>
    <message>
        <source>A name cannot be sensitive: it shows wherever the object does.</source>
        <translation>Un nom ne peut pas être sensible&#xa0;: il s’affiche partout avec l’objet.</translation>
    </message>
    <message>
        <source>Use another value, or wrap it in nonsensitive().</source>
        <translation>Utilisez une autre valeur, ou entourez-la de nonsensitive().</translation>
    </message>
    <message>
        <source>%1 cannot be a tag.</source>
        <translation>%1 ne peut pas être un tag.</translation>
    </message>
    <message>
        <source>A tag is not empty, has no &quot;,&quot; or &quot;/&quot;, and does not start with &quot;%1&quot;.</source>
        <translation>Un tag n’est pas vide, ne contient ni «&#xa0;,&#xa0;» ni «&#xa0;/&#xa0;», et ne commence pas par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Indiquez un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a range of addresses, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une plage d’adresses, et non %2.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.0/24 or fd00::/64.</source>
        <translation>Écrivez par exemple 10.0.0.0/24 ou fd00::/64.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an IP address, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une adresse IP, et non %2.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5.</source>
        <translation>Écrivez par exemple 10.0.0.5.</translation>
    </message>
    <message>
        <source>a map of text</source>
        <translation>un dictionnaire de textes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is where Stackwright keeps its mark.</source>
        <translation>«&#xa0;%1&#xa0;» est l’endroit où Stackwright place sa marque.</translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation>Choisissez une autre clé.</translation>
    </message>
    <message>
        <source>server or host</source>
        <translation>server ou host</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a %4.</source>
        <translation>«&#xa0;%1&#xa0;» attend le type %2, mais %3 est de type %4.</translation>
    </message>
    <message>
        <source>Name a %1 here.</source>
        <translation>Indiquez ici une ressource %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, but %3 is a module.</source>
        <translation>«&#xa0;%1&#xa0;» attend le type %2, mais %3 est un module.</translation>
    </message>
    <message>
        <source>Name one of its outputs, such as %1.%2.</source>
        <translation>Indiquez une de ses sorties, comme %1.%2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a %2, and %3 is none.</source>
        <translation>«&#xa0;%1&#xa0;» attend une ressource %2, et %3 n’en est pas une.</translation>
    </message>
    <message>
        <source>Check the type of the variable that holds it.</source>
        <translation>Vérifiez le type de la variable qui contient cette valeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one %2, not a group.</source>
        <translation>«&#xa0;%1&#xa0;» attend une seule ressource %2, pas un groupe.</translation>
    </message>
    <message>
        <source>Pick a member, such as %1.</source>
        <translation>Choisissez un membre, comme %1.</translation>
    </message>
    <message>
        <source>a resource&apos;s key, or {existing: NAME}</source>
        <translation>la clé d’une ressource, ou {existing: NAME}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a server or host of this file.</source>
        <translation>«&#xa0;%1&#xa0;» attend un serveur ou un hôte de ce fichier.</translation>
    </message>
    <message>
        <source>For a machine that exists already, add a resource of the kind &quot;host&quot; with its address, and name that.</source>
        <translation>Pour une machine qui existe déjà, ajoutez une ressource de type «&#xa0;host&#xa0;» avec son adresse, et indiquez-la.</translation>
    </message>
    <message>
        <source>A %1 cannot be looked up.</source>
        <translation>Une ressource %1 ne peut pas être recherchée.</translation>
    </message>
    <message>
        <source>Name one that is in the file.</source>
        <translation>Indiquez-en une du fichier.</translation>
    </message>
    <message>
        <source>a file&apos;s path</source>
        <translation>un chemin de fichier</translation>
    </message>
    <message>
        <source>a name or an ID</source>
        <translation>un nom ou un ID</translation>
    </message>
    <message>
        <source>an item of &quot;%1&quot;</source>
        <translation>un élément de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a map with keys such as %1</source>
        <translation>un dictionnaire avec des clés comme %1</translation>
    </message>
    <message>
        <source>a name, an ID or a map of filters</source>
        <translation>un nom, un ID ou un dictionnaire de filtres</translation>
    </message>
    <message>
        <source>the filters for a %1</source>
        <translation>les filtres d’une ressource %1</translation>
    </message>
    <message>
        <source>Write %1 here.</source>
        <translation>Écrivez ici %1.</translation>
    </message>
    <message>
        <source>Pick one of its attributes, such as ${%1.id}.</source>
        <translation>Choisissez un de ses attributs, comme ${%1.id}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2, et non %3.</translation>
    </message>
    <message>
        <source>The stack has more than %1 instances of modules.</source>
        <translation>La stack a plus de %1 instances de modules.</translation>
    </message>
    <message>
        <source>Ask for fewer, or split the stack.</source>
        <translation>Demandez-en moins, ou scindez la stack.</translation>
    </message>
    <message>
        <source>the inputs of %1</source>
        <translation>les entrées de %1</translation>
    </message>
    <message>
        <source>its default</source>
        <translation>sa valeur par défaut</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; of %2 does not meet its condition, at %3.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» de %2 ne remplit pas sa condition, définie à %3.</translation>
    </message>
    <message>
        <source>A resource may have at most %1 members.</source>
        <translation>Une ressource peut avoir au plus %1 membres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but uuid() has no value before the first apply.</source>
        <translation>«&#xa0;%1&#xa0;» doit être connu lors du plan, mais uuid() n’a pas de valeur avant le premier déploiement.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be known when planning, but depends on %2, which is not built yet.</source>
        <translation>«&#xa0;%1&#xa0;» doit être connu lors du plan, mais dépend de %2, qui n’existe pas encore.</translation>
    </message>
    <message>
        <source>Compute it from variables, or from how many members a group has.</source>
        <translation>Calculez-le à partir de variables, ou du nombre de membres d’un groupe.</translation>
    </message>
    <message>
        <source>&quot;count&quot; is null.</source>
        <translation>«&#xa0;count&#xa0;» vaut null.</translation>
    </message>
    <message>
        <source>Give a whole number; 0 for none.</source>
        <translation>Indiquez un entier&#xa0;; 0 pour aucun.</translation>
    </message>
    <message>
        <source>Give a map, or a list of text, whose keys may be shown.</source>
        <translation>Fournissez un dictionnaire, ou une liste de textes, dont les clés peuvent s’afficher.</translation>
    </message>
    <message>
        <source>The keys of &quot;for_each&quot; become addresses, so they cannot be sensitive.</source>
        <translation>Les clés de «&#xa0;for_each&#xa0;» deviennent des adresses et ne peuvent donc pas être sensibles.</translation>
    </message>
    <message>
        <source>&quot;for_each&quot; cannot go through this value.</source>
        <translation>«&#xa0;for_each&#xa0;» ne peut pas parcourir cette valeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sensitive: it shows wherever the object does.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être sensible&#xa0;: il s’affiche partout avec l’objet.</translation>
    </message>
    <message>
        <source>%1 is not a length of time.</source>
        <translation>%1 n’est pas une durée.</translation>
    </message>
    <message>
        <source>Write one such as 90s, 10m or 1h30m.</source>
        <translation>Écrivez par exemple 90s, 10m ou 1h30m.</translation>
    </message>
    <message>
        <source>&quot;depends_on&quot; takes resources of this file, not %1.</source>
        <translation>«&#xa0;depends_on&#xa0;» attend des ressources de ce fichier, et non %1.</translation>
    </message>
    <message>
        <source>List their keys, as in &quot;depends_on: [gateway]&quot;.</source>
        <translation>Listez leurs clés, comme dans «&#xa0;depends_on: [gateway]&#xa0;».</translation>
    </message>
    <message>
        <source>The script %1 cannot be used. %2</source>
        <translation>Le script %1 est inutilisable. %2</translation>
    </message>
    <message>
        <source>A monitor of the type %1 has no &quot;%2&quot;.</source>
        <translation>Une sonde de type %1 n’a pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Remove it, or set &quot;type&quot; to HTTP or HTTPS.</source>
        <translation>Retirez-le, ou mettez «&#xa0;type&#xa0;» à HTTP ou HTTPS.</translation>
    </message>
    <message>
        <source>&quot;url_path&quot; must start with &quot;/&quot;.</source>
        <translation>«&#xa0;url_path&#xa0;» doit commencer par «&#xa0;/&#xa0;».</translation>
    </message>
    <message>
        <source>Write one such as /health.</source>
        <translation>Écrivez par exemple /health.</translation>
    </message>
    <message>
        <source>%1 has no address to send traffic to.</source>
        <translation>%1 n’a pas d’adresse où envoyer le trafic.</translation>
    </message>
    <message>
        <source>Give the server a network.</source>
        <translation>Donnez un réseau au serveur.</translation>
    </message>
    <message>
        <source>A volume that is named here is used as it is.</source>
        <translation>Un volume indiqué ici est utilisé tel quel.</translation>
    </message>
    <message>
        <source>Keep only &quot;volume&quot;, and set the rest on that volume.</source>
        <translation>Ne gardez que «&#xa0;volume&#xa0;», et définissez le reste sur ce volume.</translation>
    </message>
    <message>
        <source>The boot volume brings its own system, so the image would not be used.</source>
        <translation>Le volume de démarrage a son propre système&#xa0;; l’image ne servirait donc pas.</translation>
    </message>
    <message>
        <source>Remove &quot;image&quot;, or give &quot;boot_volume&quot; only a size.</source>
        <translation>Retirez «&#xa0;image&#xa0;», ou ne donnez qu’une taille à «&#xa0;boot_volume&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;image&quot; is required in a server.</source>
        <translation>«&#xa0;image&#xa0;» est obligatoire pour un serveur.</translation>
    </message>
    <message>
        <source>Add &quot;image&quot;, or a &quot;boot_volume&quot; that names a volume or snapshot.</source>
        <translation>Ajoutez «&#xa0;image&#xa0;», ou un «&#xa0;boot_volume&#xa0;» qui désigne un volume ou un instantané.</translation>
    </message>
    <message>
        <source>One of %1 is required.</source>
        <translation>Un champ parmi %1 est obligatoire.</translation>
    </message>
    <message>
        <source>Add one of them.</source>
        <translation>Ajoutez-en un.</translation>
    </message>
    <message>
        <source>Only one of %1 may be given.</source>
        <translation>Un seul champ parmi %1 est permis.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Retirez «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be a key pair&apos;s name.</source>
        <translation>%1 ne peut pas nommer une paire de clés.</translation>
    </message>
    <message>
        <source>Use only letters from A to Z, digits, spaces, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>N’utilisez que les lettres de A à Z, des chiffres, des espaces, «&#xa0;_&#xa0;» et «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>This is a private key, which must stay on this machine.</source>
        <translation>C’est une clé privée, qui doit rester sur cette machine.</translation>
    </message>
    <message>
        <source>Give the public half, from the file that ends in .pub.</source>
        <translation>Fournissez la partie publique, celle du fichier en .pub.</translation>
    </message>
    <message>
        <source>This is not an OpenSSH public key.</source>
        <translation>Ce n’est pas une clé publique OpenSSH.</translation>
    </message>
    <message>
        <source>Give the key&apos;s one line, which starts like &quot;ssh-ed25519 AAAA&quot;, or read it with ${file(&quot;~/.ssh/id_ed25519.pub&quot;)}.</source>
        <translation>Fournissez la ligne de la clé, qui commence comme «&#xa0;ssh-ed25519 AAAA&#xa0;», ou lisez-la avec ${file(&quot;~/.ssh/id_ed25519.pub&quot;)}.</translation>
    </message>
    <message>
        <source>%1 is not a date or time.</source>
        <translation>%1 n’est ni une date ni une heure.</translation>
    </message>
    <message>
        <source>Write one such as 2030-01-31 or 2030-01-31T12:00:00Z.</source>
        <translation>Écrivez par exemple 2030-01-31 ou 2030-01-31T12:00:00Z.</translation>
    </message>
    <message>
        <source>%1 is not a name in the DNS.</source>
        <translation>%1 n’est pas un nom DNS.</translation>
    </message>
    <message>
        <source>Use letters, digits, &quot;-&quot; and &quot;_&quot;, with dots between them.</source>
        <translation>Utilisez des lettres, des chiffres, «&#xa0;-&#xa0;» et «&#xa0;_&#xa0;», séparés par des points.</translation>
    </message>
    <message>
        <source>A %1 zone needs &quot;%2&quot;.</source>
        <translation>Une zone %1 nécessite «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>List the servers that it is copied from.</source>
        <translation>Listez les serveurs d’où elle est copiée.</translation>
    </message>
    <message>
        <source>Add the address of whoever looks after it.</source>
        <translation>Ajoutez l’adresse de son responsable.</translation>
    </message>
    <message>
        <source>A %1 zone has no &quot;%2&quot;.</source>
        <translation>Une zone %1 n’a pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Remove it, or change &quot;type&quot;.</source>
        <translation>Retirez-le, ou changez «&#xa0;type&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not in the zone %2.</source>
        <translation>%1 n’est pas dans la zone %2.</translation>
    </message>
    <message>
        <source>Write a name within it, such as www, or &quot;@&quot; for the zone itself.</source>
        <translation>Écrivez un nom de la zone, comme www, ou «&#xa0;@&#xa0;» pour la zone elle-même.</translation>
    </message>
    <message>
        <source>A record set cannot be empty.</source>
        <translation>Un jeu d’enregistrements ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A CNAME has only one record.</source>
        <translation>Un CNAME n’a qu’un enregistrement.</translation>
    </message>
    <message>
        <source>Add a record, or set &quot;enabled: false&quot;.</source>
        <translation>Ajoutez un enregistrement, ou mettez «&#xa0;enabled: false&#xa0;».</translation>
    </message>
    <message>
        <source>Remove the others.</source>
        <translation>Retirez les autres.</translation>
    </message>
    <message>
        <source>%1 is not an IPv%2 address.</source>
        <translation>%1 n’est pas une adresse IPv%2.</translation>
    </message>
    <message>
        <source>A is for IPv4, AAAA for IPv6, and CNAME for another name.</source>
        <translation>A sert pour IPv4, AAAA pour IPv6, et CNAME pour un autre nom.</translation>
    </message>
    <message>
        <source>%1 is not the name of a storage driver.</source>
        <translation>%1 n’est pas un nom de pilote de stockage.</translation>
    </message>
    <message>
        <source>Write one such as overlay2.</source>
        <translation>Écrivez par exemple overlay2.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>Write one such as https://get.docker.com.</source>
        <translation>Écrivez par exemple https://get.docker.com.</translation>
    </message>
    <message>
        <source>%1 cannot be a registry mirror.</source>
        <translation>%1 ne peut pas être un miroir de registre.</translation>
    </message>
    <message>
        <source>Write a web address with no login or query, such as https://mirror.example.com.</source>
        <translation>Écrivez une adresse web sans identifiants ni paramètres, comme https://mirror.example.com.</translation>
    </message>
    <message>
        <source>%1 is not a host&apos;s name or address.</source>
        <translation>%1 n’est ni un nom ni une adresse d’hôte.</translation>
    </message>
    <message>
        <source>Write it alone, such as docker.example.com.</source>
        <translation>Écrivez-le seul, comme docker.example.com.</translation>
    </message>
    <message>
        <source>This script runs as root, and anyone on its way could change it.</source>
        <translation>Ce script s’exécute en root, et n’importe qui sur le trajet pourrait le modifier.</translation>
    </message>
    <message>
        <source>Use an https address.</source>
        <translation>Utilisez une adresse https.</translation>
    </message>
    <message>
        <source>&quot;tls_names&quot; needs &quot;tls_port&quot;.</source>
        <translation>«&#xa0;tls_names&#xa0;» nécessite «&#xa0;tls_port&#xa0;».</translation>
    </message>
    <message>
        <source>Add &quot;tls_port: 2376&quot;.</source>
        <translation>Ajoutez «&#xa0;tls_port: 2376&#xa0;».</translation>
    </message>
    <message>
        <source>Port %1 is needed by SSH or the swarm.</source>
        <translation>Le port %1 sert à SSH ou au swarm.</translation>
    </message>
    <message>
        <source>Use 2376.</source>
        <translation>Utilisez 2376.</translation>
    </message>
    <message>
        <source>%1 cannot be a user&apos;s name.</source>
        <translation>%1 ne peut pas être un nom d’utilisateur.</translation>
    </message>
    <message>
        <source>Write the name alone, such as debian.</source>
        <translation>Écrivez le nom seul, comme debian.</translation>
    </message>
    <message>
        <source>&quot;key&quot; takes the path of a key file, not the key itself.</source>
        <translation>«&#xa0;key&#xa0;» attend le chemin d’un fichier de clé, pas la clé elle-même.</translation>
    </message>
    <message>
        <source>Write one such as ~/.ssh/id_ed25519. A generated key pair is used without &quot;key&quot;.</source>
        <translation>Écrivez par exemple ~/.ssh/id_ed25519. Une paire de clés générée s’utilise sans «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;host_key&quot; is not an OpenSSH public key.</source>
        <translation>«&#xa0;host_key&#xa0;» n’est pas une clé publique OpenSSH.</translation>
    </message>
    <message>
        <source>Give the line in the host&apos;s /etc/ssh/ssh_host_ed25519_key.pub, which starts like &quot;ssh-ed25519 AAAA&quot;.</source>
        <translation>Fournissez la ligne du fichier /etc/ssh/ssh_host_ed25519_key.pub de l’hôte, qui commence comme «&#xa0;ssh-ed25519 AAAA&#xa0;».</translation>
    </message>
    <message>
        <source>Write it alone. The user and the port go under &quot;ssh&quot;.</source>
        <translation>Écrivez-le seul. L’utilisateur et le port vont sous «&#xa0;ssh&#xa0;».</translation>
    </message>
    <message>
        <source>Glance has no room for a property &quot;%1&quot;.</source>
        <translation>Glance n’accepte pas de propriété «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Use the image&apos;s field of that name if it has one, or choose another key.</source>
        <translation>Utilisez le champ de l’image qui porte ce nom, s’il existe, ou choisissez une autre clé.</translation>
    </message>
    <message>
        <source>boot volume</source>
        <translation>volume de démarrage</translation>
    </message>
    <message>
        <source>port on %1</source>
        <translation>port sur %1</translation>
    </message>
    <message>
        <source>%1: %2 cannot be a node&apos;s label.</source>
        <translation>%1: %2 ne peut pas être un label de nœud.</translation>
    </message>
    <message>
        <source>Each has up to 63 letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;; a key may start like &quot;example.com/&quot;.</source>
        <translation>Chacun a jusqu’à 63 lettres, chiffres, «&#xa0;-&#xa0;», «&#xa0;_&#xa0;» et «&#xa0;.&#xa0;»&#xa0;; une clé peut commencer comme «&#xa0;example.com/&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a taint.</source>
        <translation>%1 n’est pas un taint.</translation>
    </message>
    <message>
        <source>Write key=value:NoSchedule or key:NoSchedule. The other effects are PreferNoSchedule and NoExecute.</source>
        <translation>Écrivez key=value:NoSchedule ou key:NoSchedule. Les autres effets sont PreferNoSchedule et NoExecute.</translation>
    </message>
    <message>
        <source>%1 is in this cluster twice.</source>
        <translation>%1 figure deux fois dans ce cluster.</translation>
    </message>
    <message>
        <source>List it once. Without workers, the control plane runs pods too.</source>
        <translation>Ne le listez qu’une fois. Sans workers, le plan de contrôle exécute aussi les pods.</translation>
    </message>
    <message>
        <source>A control plane has one or three machines, not %1.</source>
        <translation>Un plan de contrôle a une ou trois machines, pas %1.</translation>
    </message>
    <message>
        <source>Three survive the loss of one. Two survive none, and fail twice as often as one.</source>
        <translation>Trois survivent à la perte d’une machine. Deux n’y survivent pas, et tombent deux fois plus souvent qu’une seule.</translation>
    </message>
    <message>
        <source>%1 is not a version of Kubernetes that can be built.</source>
        <translation>%1 n’est pas une version de Kubernetes installable.</translation>
    </message>
    <message>
        <source>Write one such as 1.34 or 1.34.2, from 1.%1 on.</source>
        <translation>Écrivez par exemple 1.34 ou 1.34.2, à partir de 1.%1.</translation>
    </message>
    <message>
        <source>Write one such as api.example.com or 203.0.113.7:443.</source>
        <translation>Écrivez par exemple api.example.com ou 203.0.113.7:443.</translation>
    </message>
    <message>
        <source>%1 is not a repository of images.</source>
        <translation>%1 n’est pas un dépôt d’images.</translation>
    </message>
    <message>
        <source>Write one such as registry.example.com:5000/kubernetes, without &quot;https://&quot;.</source>
        <translation>Écrivez par exemple registry.example.com:5000/kubernetes, sans «&#xa0;https://&#xa0;».</translation>
    </message>
    <message>
        <source>A pod network has &quot;manifest&quot; or &quot;manifest_on_node&quot;, not both.</source>
        <translation>Un réseau de pods a «&#xa0;manifest&#xa0;» ou «&#xa0;manifest_on_node&#xa0;», pas les deux.</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Retirez-en un.</translation>
    </message>
    <message>
        <source>%1 cannot be split among the nodes.</source>
        <translation>%1 ne peut pas être réparti entre les nœuds.</translation>
    </message>
    <message>
        <source>Each takes a /24, so write a range such as 10.244.0.0/16.</source>
        <translation>Chacun prend un /24&#xa0;: écrivez une plage comme 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>%1 is too small for this many nodes.</source>
        <translation>%1 est trop petit pour autant de nœuds.</translation>
    </message>
    <message>
        <source>%1 overlaps the range of the cluster&apos;s services.</source>
        <translation>%1 chevauche la plage des services du cluster.</translation>
    </message>
    <message>
        <source>Choose one outside %1.</source>
        <translation>Choisissez-en une hors de %1.</translation>
    </message>
    <message>
        <source>The default pod network cannot use %1.</source>
        <translation>Le réseau de pods par défaut ne peut pas utiliser %1.</translation>
    </message>
    <message>
        <source>Write an IPv4 range, or give a manifest of your own.</source>
        <translation>Écrivez une plage IPv4, ou fournissez votre propre manifeste.</translation>
    </message>
    <message>
        <source>Write settings under their document&apos;s kind, as in {KubeletConfiguration: {maxPods: 200}}.</source>
        <translation>Écrivez les paramètres sous le type de leur document, comme dans {KubeletConfiguration: {maxPods: 200}}.</translation>
    </message>
    <message>
        <source>&quot;kubeadm&quot; must be a map, not %1.</source>
        <translation>«&#xa0;kubeadm&#xa0;» doit être un dictionnaire, et non %1.</translation>
    </message>
    <message>
        <source>kubeadm has no document of the kind &quot;%1&quot;.</source>
        <translation>kubeadm n’a pas de document de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a map, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un dictionnaire, et non %2.</translation>
    </message>
    <message>
        <source>Stackwright sets &quot;%1&quot; itself.</source>
        <translation>Stackwright définit «&#xa0;%1&#xa0;» lui-même.</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Retirez-le.</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s field &quot;%1&quot;.</source>
        <translation>Utilisez le champ «&#xa0;%1&#xa0;» du cluster.</translation>
    </message>
    <message>
        <source>Patches would be lost at the next upgrade or change of settings.</source>
        <translation>Les patchs seraient perdus à la prochaine mise à niveau ou modification des paramètres.</translation>
    </message>
    <message>
        <source>Use &quot;extraArgs&quot; and &quot;extraVolumes&quot; in ClusterConfiguration, or KubeletConfiguration.</source>
        <translation>Utilisez «&#xa0;extraArgs&#xa0;» et «&#xa0;extraVolumes&#xa0;» dans ClusterConfiguration, ou KubeletConfiguration.</translation>
    </message>
    <message>
        <source>Write Keystone&apos;s, as the nodes reach it.</source>
        <translation>Écrivez celle de Keystone, tel que les nœuds le joignent.</translation>
    </message>
    <message>
        <source>&quot;settings&quot; must hold the sections of cloud.conf, each with plain values.</source>
        <translation>«&#xa0;settings&#xa0;» doit contenir les sections de cloud.conf, chacune avec des valeurs simples.</translation>
    </message>
    <message>
        <source>Write them as in {LoadBalancer: {floating-network-id: ID}}.</source>
        <translation>Écrivez-les comme dans {LoadBalancer: {floating-network-id: ID}}.</translation>
    </message>
    <message>
        <source>A listener with &quot;%1&quot; has a pool of its own.</source>
        <translation>Un listener avec «&#xa0;%1&#xa0;» a son propre pool.</translation>
    </message>
    <message>
        <source>Remove &quot;default_pool&quot; or &quot;%1&quot;.</source>
        <translation>Retirez «&#xa0;default_pool&#xa0;» ou «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the type %2.</source>
        <translation>«&#xa0;%1&#xa0;» est incompatible avec le type %2.</translation>
    </message>
    <message>
        <source>Remove it, or choose another &quot;type&quot;.</source>
        <translation>Retirez-le, ou choisissez un autre «&#xa0;type&#xa0;».</translation>
    </message>
    <message>
        <source>An integer needs a &quot;max&quot; that is not below its &quot;min&quot;.</source>
        <translation>Un entier nécessite un «&#xa0;max&#xa0;» au moins égal à son «&#xa0;min&#xa0;».</translation>
    </message>
    <message>
        <source>Write a range such as &quot;min: 1, max: 100&quot;.</source>
        <translation>Écrivez un intervalle comme «&#xa0;min: 1, max: 100&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;characters&quot; must list all that may be drawn.</source>
        <translation>«&#xa0;characters&#xa0;» doit lister tous les caractères possibles.</translation>
    </message>
    <message>
        <source>Give at least one, and leave &quot;special&quot; out.</source>
        <translation>Indiquez-en au moins un, et omettez «&#xa0;special&#xa0;».</translation>
    </message>
    <message>
        <source>A path cannot be sensitive: it shows wherever the file does.</source>
        <translation>Un chemin ne peut pas être sensible&#xa0;: il s’affiche partout avec le fichier.</translation>
    </message>
    <message>
        <source>%1 does not name a file.</source>
        <translation>%1 ne désigne pas un fichier.</translation>
    </message>
    <message>
        <source>Write a path such as out/inventory.ini.</source>
        <translation>Écrivez un chemin comme out/inventory.ini.</translation>
    </message>
    <message>
        <source>%1 is not a mode that lets you read the file.</source>
        <translation>%1 n’est pas un mode qui vous permet de lire le fichier.</translation>
    </message>
    <message>
        <source>Write one in octal, from 0400 to 0777.</source>
        <translation>Écrivez-le en octal, de 0400 à 0777.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for IPv6 subnets.</source>
        <translation>«&#xa0;%1&#xa0;» est réservé aux sous-réseaux IPv6.</translation>
    </message>
    <message>
        <source>Remove it, or give a range such as fd00:1::/64.</source>
        <translation>Retirez-le, ou indiquez une plage comme fd00:1::/64.</translation>
    </message>
    <message>
        <source>The two IPv6 modes differ.</source>
        <translation>Les deux modes IPv6 diffèrent.</translation>
    </message>
    <message>
        <source>Give both the same value, or only one of them.</source>
        <translation>Donnez-leur la même valeur, ou n’en indiquez qu’un.</translation>
    </message>
    <message>
        <source>Neutron takes an IPv6 mode only with DHCP on.</source>
        <translation>Neutron n’accepte un mode IPv6 que si DHCP est activé.</translation>
    </message>
    <message>
        <source>Remove &quot;enable_dhcp&quot;.</source>
        <translation>Retirez «&#xa0;enable_dhcp&#xa0;».</translation>
    </message>
    <message>
        <source>Servers that choose their own addresses need a /64.</source>
        <translation>Les serveurs qui choisissent leur adresse ont besoin d’un /64.</translation>
    </message>
    <message>
        <source>Change the range, or use dhcpv6-stateful.</source>
        <translation>Changez la plage, ou utilisez dhcpv6-stateful.</translation>
    </message>
    <message>
        <source>%1 is an address within a range, not the range itself.</source>
        <translation>%1 est une adresse dans une plage, pas la plage elle-même.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Écrivez %1.</translation>
    </message>
    <message>
        <source>%1 cannot be this subnet&apos;s gateway.</source>
        <translation>%1 ne peut pas être la passerelle de ce sous-réseau.</translation>
    </message>
    <message>
        <source>Give an address in its range, or &quot;none&quot;.</source>
        <translation>Indiquez une adresse de sa plage, ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a MAC address.</source>
        <translation>%1 n’est pas une adresse MAC.</translation>
    </message>
    <message>
        <source>Write one such as fa:16:3e:00:00:01.</source>
        <translation>Écrivez par exemple fa:16:3e:00:00:01.</translation>
    </message>
    <message>
        <source>%1 is neither an address nor a range.</source>
        <translation>%1 n’est ni une adresse ni une plage.</translation>
    </message>
    <message>
        <source>Write one such as 10.0.0.5 or 10.244.0.0/16.</source>
        <translation>Écrivez par exemple 10.0.0.5 ou 10.244.0.0/16.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs port security, which is off.</source>
        <translation>«&#xa0;%1&#xa0;» nécessite la sécurité de port, qui est désactivée.</translation>
    </message>
    <message>
        <source>Remove it, or remove &quot;port_security_enabled&quot;.</source>
        <translation>Retirez-le, ou retirez «&#xa0;port_security_enabled&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a file&apos;s mode.</source>
        <translation>%1 n’est pas un mode de fichier.</translation>
    </message>
    <message>
        <source>Write one in octal, such as 0644.</source>
        <translation>Écrivez-le en octal, comme 0644.</translation>
    </message>
    <message>
        <source>%1 is not a path.</source>
        <translation>%1 n’est pas un chemin.</translation>
    </message>
    <message>
        <source>Name a file or a folder.</source>
        <translation>Indiquez un fichier ou un dossier.</translation>
    </message>
    <message>
        <source>Write one such as http://localhost:8080/health.</source>
        <translation>Écrivez par exemple http://localhost:8080/health.</translation>
    </message>
    <message>
        <source>&quot;reboot&quot; can only be true.</source>
        <translation>«&#xa0;reboot&#xa0;» ne peut valoir que true.</translation>
    </message>
    <message>
        <source>To do without the reboot, take the step out.</source>
        <translation>Pour éviter le redémarrage, retirez l’étape.</translation>
    </message>
    <message>
        <source>%1 cannot be a variable&apos;s name.</source>
        <translation>%1 ne peut pas être un nom de variable.</translation>
    </message>
    <message>
        <source>Use letters, digits and &quot;_&quot;, and no digit first.</source>
        <translation>Utilisez des lettres, des chiffres et «&#xa0;_&#xa0;», sans commencer par un chiffre.</translation>
    </message>
    <message>
        <source>A variable cannot hold a null character.</source>
        <translation>Une variable ne peut pas contenir de caractère nul.</translation>
    </message>
    <message>
        <source>Encode the value, or upload it as a file.</source>
        <translation>Encodez la valeur, ou envoyez-la comme fichier.</translation>
    </message>
    <message>
        <source>This step prints nothing to capture.</source>
        <translation>Cette étape n’affiche rien à capturer.</translation>
    </message>
    <message>
        <source>Use &quot;capture&quot; with &quot;run&quot;, &quot;script&quot; or &quot;local&quot;.</source>
        <translation>Utilisez «&#xa0;capture&#xa0;» avec «&#xa0;run&#xa0;», «&#xa0;script&#xa0;» ou «&#xa0;local&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;sudo&quot; is for steps on the host.</source>
        <translation>«&#xa0;sudo&#xa0;» est réservé aux étapes sur l’hôte.</translation>
    </message>
    <message>
        <source>A local command runs as you. Remove &quot;sudo&quot;.</source>
        <translation>Une commande locale s’exécute sous votre compte. Retirez «&#xa0;sudo&#xa0;».</translation>
    </message>
    <message>
        <source>A provision needs &quot;steps&quot; or &quot;on_destroy&quot;.</source>
        <translation>Un provisionnement nécessite «&#xa0;steps&#xa0;» ou «&#xa0;on_destroy&#xa0;».</translation>
    </message>
    <message>
        <source>Add one such as &quot;steps: [{run: uptime}]&quot;.</source>
        <translation>Ajoutez par exemple «&#xa0;steps: [{run: uptime}]&#xa0;».</translation>
    </message>
    <message>
        <source>The next hop is IPv%1, but the destination is IPv%2.</source>
        <translation>Le prochain saut est en IPv%1, mais la destination en IPv%2.</translation>
    </message>
    <message>
        <source>Give both in the same version.</source>
        <translation>Indiquez les deux dans la même version.</translation>
    </message>
    <message>
        <source>%1 has no network for the address to lead to.</source>
        <translation>%1 n’a pas de réseau où associer l’adresse.</translation>
    </message>
    <message>
        <source>%1 is not a protocol.</source>
        <translation>%1 n’est pas un protocole.</translation>
    </message>
    <message>
        <source>Use tcp, udp, icmp, any, or an IP protocol&apos;s name or number.</source>
        <translation>Utilisez tcp, udp, icmp, any, ou le nom ou le numéro d’un protocole IP.</translation>
    </message>
    <message>
        <source>Only ICMP rules have a type.</source>
        <translation>Seules les règles ICMP ont un type.</translation>
    </message>
    <message>
        <source>Set &quot;protocol: icmp&quot;, or use &quot;port&quot;.</source>
        <translation>Mettez «&#xa0;protocol: icmp&#xa0;», ou utilisez «&#xa0;port&#xa0;».</translation>
    </message>
    <message>
        <source>An ICMP code needs a type.</source>
        <translation>Un code ICMP nécessite un type.</translation>
    </message>
    <message>
        <source>Add &quot;icmp_type&quot;.</source>
        <translation>Ajoutez «&#xa0;icmp_type&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a port or a range of ports.</source>
        <translation>%1 n’est ni un port ni une plage de ports.</translation>
    </message>
    <message>
        <source>Write one such as 22 or 8000-8100, from 1 to 65535.</source>
        <translation>Écrivez par exemple 22 ou 8000-8100, de 1 à 65535.</translation>
    </message>
    <message>
        <source>A port needs a protocol that has ports.</source>
        <translation>Un port nécessite un protocole qui a des ports.</translation>
    </message>
    <message>
        <source>Set &quot;protocol&quot; to tcp or udp, or remove &quot;port&quot;.</source>
        <translation>Mettez «&#xa0;protocol&#xa0;» à tcp ou udp, ou retirez «&#xa0;port&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the direction %2.</source>
        <translation>«&#xa0;%1&#xa0;» est incompatible avec le sens %2.</translation>
    </message>
    <message>
        <source>An ingress rule has &quot;from&quot; or &quot;from_group&quot;; one with &quot;direction: egress&quot; has &quot;to&quot; or &quot;to_group&quot;.</source>
        <translation>Une règle entrante a «&#xa0;from&#xa0;» ou «&#xa0;from_group&#xa0;»&#xa0;; une règle avec «&#xa0;direction: egress&#xa0;» a «&#xa0;to&#xa0;» ou «&#xa0;to_group&#xa0;».</translation>
    </message>
    <message>
        <source>The range is not of this ethertype.</source>
        <translation>La plage n’est pas de cet ethertype.</translation>
    </message>
    <message>
        <source>Remove &quot;ethertype&quot;; it follows from the range.</source>
        <translation>Retirez «&#xa0;ethertype&#xa0;»&#xa0;; il se déduit de la plage.</translation>
    </message>
    <message>
        <source>This server will have no network.</source>
        <translation>Ce serveur n’aura pas de réseau.</translation>
    </message>
    <message>
        <source>Add &quot;networks&quot;, or write &quot;networks: []&quot; if that is meant.</source>
        <translation>Ajoutez «&#xa0;networks&#xa0;», ou écrivez «&#xa0;networks: []&#xa0;» si c’est voulu.</translation>
    </message>
    <message>
        <source>A port brings its own address pairs.</source>
        <translation>Un port a ses propres paires d’adresses.</translation>
    </message>
    <message>
        <source>Move &quot;allowed_address_pairs&quot; to the port.</source>
        <translation>Déplacez «&#xa0;allowed_address_pairs&#xa0;» sur le port.</translation>
    </message>
    <message>
        <source>A port brings its own address.</source>
        <translation>Un port a sa propre adresse.</translation>
    </message>
    <message>
        <source>Move &quot;fixed_ip&quot; to the port&apos;s &quot;fixed_ips&quot;.</source>
        <translation>Déplacez «&#xa0;fixed_ip&#xa0;» dans les «&#xa0;fixed_ips&#xa0;» du port.</translation>
    </message>
    <message>
        <source>These groups would protect nothing: they apply only to the networks that a server joins itself.</source>
        <translation>Ces groupes ne protégeraient rien&#xa0;: ils ne valent que pour les réseaux que le serveur rejoint lui-même.</translation>
    </message>
    <message>
        <source>Set &quot;security_groups&quot; on the server&apos;s ports.</source>
        <translation>Définissez «&#xa0;security_groups&#xa0;» sur les ports du serveur.</translation>
    </message>
    <message>
        <source>&quot;scheduler_hints&quot; must be a map.</source>
        <translation>«&#xa0;scheduler_hints&#xa0;» doit être un dictionnaire.</translation>
    </message>
    <message>
        <source>Write one such as {different_host: [&quot;${db.id}&quot;]}.</source>
        <translation>Écrivez par exemple {different_host: [&quot;${db.id}&quot;]}.</translation>
    </message>
    <message>
        <source>The group has a field of its own.</source>
        <translation>Le groupe a son propre champ.</translation>
    </message>
    <message>
        <source>Name it in &quot;server_group&quot;.</source>
        <translation>Indiquez-le dans «&#xa0;server_group&#xa0;».</translation>
    </message>
    <message>
        <source>The user data is larger than the 48 KiB that Nova takes.</source>
        <translation>Les données utilisateur dépassent les 48&#xa0;Kio qu’accepte Nova.</translation>
    </message>
    <message>
        <source>Have the server download the larger parts.</source>
        <translation>Faites télécharger les parties volumineuses par le serveur.</translation>
    </message>
    <message>
        <source>No cloud holds a %1.</source>
        <translation>Aucun cloud ne contient de ressource %1.</translation>
    </message>
    <message>
        <source>A password does not belong in the file. Pass it in as a variable.</source>
        <translation>Un mot de passe n’a pas sa place dans le fichier. Passez-le par une variable.</translation>
    </message>
    <message>
        <source>A link has no ID. It is adopted along with what it links.</source>
        <translation>Un lien n’a pas d’ID. Il est adopté avec ce qu’il relie.</translation>
    </message>
    <message>
        <source>Its private key is not in the cloud. Give its &quot;public_key&quot;.</source>
        <translation>Sa clé privée n’est pas dans le cloud. Fournissez sa «&#xa0;public_key&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot adopt %2.</source>
        <translation>%1 ne peut pas adopter %2.</translation>
    </message>
    <message>
        <source>Check the ID, or remove &quot;adopt&quot; to make a new one.</source>
        <translation>Vérifiez l’ID, ou retirez «&#xa0;adopt&#xa0;» pour créer un nouvel objet.</translation>
    </message>
    <message>
        <source>That is a name, which may mean another object tomorrow. Write its ID: %1</source>
        <translation>C’est un nom, qui pourrait désigner un autre objet demain. Écrivez son ID&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is %1 already. To rename that, use &quot;moved_from&quot;.</source>
        <translation>C’est déjà %1. Pour le renommer, utilisez «&#xa0;moved_from&#xa0;».</translation>
    </message>
    <message>
        <source>It is not as the file describes it, and cannot be changed. Describe it as it is.</source>
        <translation>L’objet diffère de sa description et ne peut pas être modifié. Décrivez-le tel qu’il est.</translation>
    </message>
    <message>
        <source>%1 takes over the %2 %3.</source>
        <translation>%1 reprend l’objet %2 %3.</translation>
    </message>
    <message>
        <source>From the next apply on, this stack changes and destroys it.</source>
        <translation>Dès le prochain déploiement, c’est cette stack qui le modifie et le détruit.</translation>
    </message>
    <message>
        <source>It has the mark of the stack &quot;%1&quot;. Let that one forget it first, or both will change it.</source>
        <translation>Il porte la marque de la stack «&#xa0;%1&#xa0;». Faites-le-lui d’abord oublier, sinon les deux le modifieront.</translation>
    </message>
    <message>
        <source>The %1 of %2 is not the one that the file&apos;s value means today. It stays as it is.</source>
        <translation>Le champ %1 de %2 n’est pas ce que désigne aujourd’hui la valeur du fichier. Il reste tel quel.</translation>
    </message>
    <message>
        <source>It changes when that value does.</source>
        <translation>Il changera avec cette valeur.</translation>
    </message>
    <message>
        <source>It would be destroyed at once. %1
Describe it as it is, or list the field under &quot;ignore_changes&quot;.</source>
        <translation>L’objet serait aussitôt détruit. %1
Décrivez-le tel qu’il est, ou listez le champ sous «&#xa0;ignore_changes&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no subnet in this file, and a server cannot start on a network without one.</source>
        <translation>%1 n’a pas de sous-réseau dans ce fichier, et un serveur ne peut pas démarrer sur un tel réseau.</translation>
    </message>
    <message>
        <source>Add a subnet to it.</source>
        <translation>Ajoutez-lui un sous-réseau.</translation>
    </message>
    <message>
        <source>%1 has no router in this file, and a floating address needs one.</source>
        <translation>%1 n’a pas de routeur dans ce fichier, et une adresse flottante en nécessite un.</translation>
    </message>
    <message>
        <source>Add a router with an external network, and connect it to that network.</source>
        <translation>Ajoutez un routeur avec un réseau externe, et reliez-le à ce réseau.</translation>
    </message>
    <message>
        <source>This plan deletes %1 and creates %2, which looks the same.</source>
        <translation>Ce plan supprime %1 et crée %2, qui semble identique.</translation>
    </message>
    <message>
        <source>If it was only renamed, keep it with &quot;moved_from: %1&quot;.</source>
        <translation>S’il s’agit d’un simple renommage, gardez l’objet avec «&#xa0;moved_from: %1&#xa0;».</translation>
    </message>
    <message>
        <source>This plan creates %1, but the cloud has %2, which was built as that and is not in the state.</source>
        <translation>Ce plan crée %1, mais le cloud contient %2, créé à ce titre et absent de l’état.</translation>
    </message>
    <message>
        <source>If it was kept or forgotten, that is as expected. To take it back, run &quot;stackwright state recover&quot;.</source>
        <translation>S’il a été conservé ou oublié, c’est normal. Pour le reprendre, lancez «&#xa0;stackwright state recover&#xa0;».</translation>
    </message>
    <message>
        <source>A port can have only one listener. Change or remove one.</source>
        <translation>Un port ne peut avoir qu’un listener. Modifiez-en ou retirez-en un.</translation>
    </message>
    <message>
        <source>A pool takes an address and port once. Remove one.</source>
        <translation>Un pool n’accepte qu’une fois le même couple adresse et port. Retirez-en un.</translation>
    </message>
    <message>
        <source>List all records of one name and type in one resource.</source>
        <translation>Listez dans une seule ressource tous les enregistrements de même nom et de même type.</translation>
    </message>
    <message>
        <source>%1 clashes with %2.</source>
        <translation>%1 est en conflit avec %2.</translation>
    </message>
    <message>
        <source>(known after apply)</source>
        <translation>(connu après déploiement)</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serveurs</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Mémoire (Mio)</translation>
    </message>
    <message>
        <source>Server groups</source>
        <translation>Groupes de serveurs</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Instantanés</translation>
    </message>
    <message>
        <source>Storage (GiB)</source>
        <translation>Stockage (Gio)</translation>
    </message>
    <message>
        <source>Floating IPs</source>
        <translation>IP flottantes</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Réseaux</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Sous-réseaux</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Routeurs</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Security groups</source>
        <translation>Groupes de sécurité</translation>
    </message>
    <message>
        <source>Security rules</source>
        <translation>Règles de sécurité</translation>
    </message>
    <message>
        <source>Load balancers</source>
        <translation>Répartiteurs de charge</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>Listeners</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Pool members</source>
        <translation>Membres de pool</translation>
    </message>
    <message>
        <source>Health monitors</source>
        <translation>Sondes de santé</translation>
    </message>
    <message>
        <source>DNS zones</source>
        <translation>Zones DNS</translation>
    </message>
    <message>
        <source>%1 is taken as done.</source>
        <translation>%1 est considéré comme fait.</translation>
    </message>
    <message>
        <source>Nothing checks that, and nothing runs for it now.</source>
        <translation>Rien ne le vérifie, et rien n’est exécuté pour l’instant.</translation>
    </message>
    <message>
        <source>%1 is to stay in the cloud, which it cannot if %2 is deleted.</source>
        <translation>%1 doit rester dans le cloud, ce qui est impossible si %2 est supprimé.</translation>
    </message>
    <message>
        <source>Set &quot;keep: true&quot; on that too, or apply without it on %1.</source>
        <translation>Mettez-y aussi «&#xa0;keep: true&#xa0;», ou appliquez sans cette option sur %1.</translation>
    </message>
    <message>
        <source>Nova would delete the volume %1 together with %2, and this plan does not.</source>
        <translation>Nova supprimerait le volume %1 avec %2, ce que ce plan ne prévoit pas.</translation>
    </message>
    <message>
        <source>Tell it not to: openstack server volume set --preserve-on-termination %1 %2</source>
        <translation>Pour l’en empêcher&#xa0;: openstack server volume set --preserve-on-termination %1 %2</translation>
    </message>
    <message>
        <source>Its subnet is going away.</source>
        <translation>Son sous-réseau disparaît.</translation>
    </message>
    <message>
        <source>It stays with the old server.</source>
        <translation>L’objet reste avec l’ancien serveur.</translation>
    </message>
    <message>
        <source>Neutron deletes it together with its router interface.</source>
        <translation>Neutron le supprime avec son interface de routeur.</translation>
    </message>
    <message>
        <source>Its private half was lost with the state, and a new server needs one.</source>
        <translation>Sa partie privée a été perdue avec l’état, et un nouveau serveur en a besoin.</translation>
    </message>
    <message>
        <source>Its server is replaced.</source>
        <translation>Son serveur est remplacé.</translation>
    </message>
    <message>
        <source>The state does not have its secret, and the cloud does not tell it.</source>
        <translation>L’état n’a pas son secret, et le cloud ne le révèle pas.</translation>
    </message>
    <message>
        <source>The router interface that it goes through is going away.</source>
        <translation>L’interface de routeur empruntée disparaît.</translation>
    </message>
    <message>
        <source>The fixed address that it leads to changes.</source>
        <translation>L’adresse fixe associée change.</translation>
    </message>
    <message>
        <source>Removing %1 would delete a port that this stack did not make.</source>
        <translation>Retirer %1 supprimerait un port que cette stack n’a pas créé.</translation>
    </message>
    <message>
        <source>Give it a port of this file, or a subnet.</source>
        <translation>Donnez-lui un port de ce fichier, ou un sous-réseau.</translation>
    </message>
    <message>
        <source>%1 is on a network whose last subnet this plan deletes.</source>
        <translation>%1 est sur un réseau dont ce plan supprime le dernier sous-réseau.</translation>
    </message>
    <message>
        <source>Keep a subnet there, or take it off that network.</source>
        <translation>Gardez-y un sous-réseau, ou retirez-le de ce réseau.</translation>
    </message>
    <message>
        <source>The server %1 is locked, so Nova refuses to change it.</source>
        <translation>Le serveur %1 est verrouillé&#xa0;; Nova refuse donc de le modifier.</translation>
    </message>
    <message>
        <source>If the lock is no longer needed: openstack server unlock %1</source>
        <translation>Si le verrou ne sert plus&#xa0;: openstack server unlock %1</translation>
    </message>
    <message>
        <source>The server %1 is in rescue mode, so Nova refuses to change it.</source>
        <translation>Le serveur %1 est en mode secours&#xa0;; Nova refuse donc de le modifier.</translation>
    </message>
    <message>
        <source>When its repair is done: openstack server unrescue %1</source>
        <translation>Une fois réparé&#xa0;: openstack server unrescue %1</translation>
    </message>
    <message>
        <source>The server %1 awaits the end of a resize that this stack did not begin, so Nova refuses to change it.</source>
        <translation>Le serveur %1 attend la fin d’un redimensionnement que cette stack n’a pas lancé&#xa0;; Nova refuse donc de le modifier.</translation>
    </message>
    <message>
        <source>Confirm or revert it: openstack server resize confirm %1</source>
        <translation>Confirmez-le ou annulez-le&#xa0;: openstack server resize confirm %1</translation>
    </message>
    <message>
        <source>Its swarm is founded anew.</source>
        <translation>Son swarm est recréé.</translation>
    </message>
    <message>
        <source>The floating addresses on the way to it change.</source>
        <translation>Les adresses flottantes qui y mènent changent.</translation>
    </message>
    <message>
        <source>If Docker runs on %1 already and its settings change, it is restarted.</source>
        <translation>Si Docker tourne déjà sur %1 et que ses paramètres changent, il est redémarré.</translation>
    </message>
    <message>
        <source>That stops containers which have no restart policy.</source>
        <translation>Cela arrête les conteneurs sans politique de redémarrage.</translation>
    </message>
    <message>
        <source>This plan replaces or rebuilds %1 of the %2 machines that govern %3. The rest could not go on.</source>
        <translation>Ce plan remplace ou reconstruit %1 des %2 machines qui pilotent %3. Les autres ne pourraient pas continuer.</translation>
    </message>
    <message>
        <source>Change fewer than half of them in each apply.</source>
        <translation>Modifiez-en moins de la moitié à chaque déploiement.</translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s) of %1 are replaced or rebuilt at once, without being drained.</source>
        <translation>
            <numerusform>%n worker de %1 est remplacé ou reconstruit d’un coup, sans être drainé.</numerusform>
            <numerusform>%n workers de %1 sont remplacés ou reconstruits d’un coup, sans être drainés.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move their pods first, add new workers, and take the old ones out of &quot;workers&quot;.</source>
        <translation>Pour déplacer d’abord leurs pods, ajoutez de nouveaux workers et retirez les anciens de «&#xa0;workers&#xa0;».</translation>
    </message>
    <message>
        <source>It was asked to be replaced.</source>
        <translation>Son remplacement a été demandé.</translation>
    </message>
    <message>
        <source>A new value is drawn.</source>
        <translation>Une nouvelle valeur est tirée.</translation>
    </message>
    <message>
        <source>An earlier run did not finish it; this one goes on from there.</source>
        <translation>Une exécution précédente n’a pas abouti&#xa0;; celle-ci prend la suite.</translation>
    </message>
    <message>
        <source>An earlier run on %1 has no step left to do.</source>
        <translation>Une exécution précédente sur %1 n’a plus d’étape à faire.</translation>
    </message>
    <message>
        <source>On %1, %2 was interrupted: outcome unknown. It runs again, then those after it.</source>
        <translation>Sur %1, interruption pendant %2&#xa0;: résultat inconnu. Elle est relancée, puis les suivantes.</translation>
    </message>
    <message>
        <source>On %1, it resumes at %2.</source>
        <translation>Sur %1, reprise à %2.</translation>
    </message>
    <message>
        <source>None of its control plane is left, so it is built anew.</source>
        <translation>Il ne reste rien de son plan de contrôle&#xa0;; il est donc reconstruit.</translation>
    </message>
    <message>
        <source>%1 is another machine now.</source>
        <translation>%1 est désormais une autre machine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change in place.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas changer sur place.</translation>
    </message>
    <message>
        <source>It was asked to run again.</source>
        <translation>Sa relance a été demandée.</translation>
    </message>
    <message>
        <source>%1 may be a fresh system now.</source>
        <translation>%1 est peut-être désormais un système neuf.</translation>
    </message>
    <message>
        <source>An earlier run began to take it down.</source>
        <translation>Une exécution précédente a commencé son démontage.</translation>
    </message>
    <message>
        <source>Its triggers change, so its steps run again.</source>
        <translation>Ses déclencheurs changent&#xa0;; ses étapes sont donc relancées.</translation>
    </message>
    <message>
        <source>The file asks for something else now.</source>
        <translation>Le fichier demande désormais autre chose.</translation>
    </message>
    <message>
        <source>The steps of %1 are not those that ran. They do not run again by themselves.</source>
        <translation>Les étapes de %1 ne sont pas celles qui ont été exécutées. Elles ne se relancent pas d’elles-mêmes.</translation>
    </message>
    <message>
        <source>To run them, choose &quot;Run again&quot; in the studio, add --rerun &apos;%1&apos;, or change &quot;triggers&quot;.</source>
        <translation>Pour les exécuter, choisissez «&#xa0;Relancer&#xa0;» dans le studio, ajoutez --rerun &apos;%1&apos;, ou modifiez «&#xa0;triggers&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is nothing that can run again.</source>
        <translation>%1 ne peut pas être relancé.</translation>
    </message>
    <message>
        <source>Only a provision, a Docker host or a cluster can.</source>
        <translation>Seuls un provisionnement, un hôte Docker ou un cluster le peuvent.</translation>
    </message>
    <message>
        <source>&quot;moved_from&quot; takes an address as it was, and no expression.</source>
        <translation>«&#xa0;moved_from&#xa0;» attend une ancienne adresse, sans expression.</translation>
    </message>
    <message>
        <source>Write the former key, such as web, or a member, such as web[0] or web[&quot;eu&quot;].</source>
        <translation>Écrivez l’ancienne clé, comme web, ou un membre, comme web[0] ou web[&quot;eu&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no members to move anything to.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucun membre vers lequel déplacer quoi que ce soit.</translation>
    </message>
    <message>
        <source>Give &quot;moved_from&quot; one address.</source>
        <translation>Donnez une seule adresse à «&#xa0;moved_from&#xa0;».</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no resource &quot;%2&quot;.</source>
        <translation>Le module «&#xa0;%1&#xa0;» n’a pas de ressource «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is still in the file, so it cannot have moved.</source>
        <translation>%1 est toujours dans le fichier et n’a donc pas pu être déplacé.</translation>
    </message>
    <message>
        <source>Give it another key. Once the move is applied everywhere, remove this &quot;moved_from&quot; instead.</source>
        <translation>Donnez-lui une autre clé. Si le déplacement est appliqué partout, retirez plutôt ce «&#xa0;moved_from&#xa0;».</translation>
    </message>
    <message>
        <source>There is no %1, so %2 would be deleted.</source>
        <translation>%1 n’existe pas&#xa0;; %2 serait donc supprimé.</translation>
    </message>
    <message>
        <source>Check the member&apos;s key.</source>
        <translation>Vérifiez la clé du membre.</translation>
    </message>
    <message>
        <source>%1 is already claimed by &quot;%2&quot;.</source>
        <translation>%1 est déjà revendiqué par «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>An object can move to one address only. Remove one of the two.</source>
        <translation>Un objet ne peut aller qu’à une seule adresse. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>%1 is a resource, and cannot become a module.</source>
        <translation>%1 est une ressource et ne peut pas devenir un module.</translation>
    </message>
    <message>
        <source>Name the module&apos;s resource that takes over: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation>Indiquez la ressource du module qui prend le relais&#xa0;: moved_from: {KEY: &apos;%1&apos;}</translation>
    </message>
    <message>
        <source>It is not clear which member of &quot;%1&quot; takes over %2.</source>
        <translation>On ne sait pas quel membre de «&#xa0;%1&#xa0;» reprend %2.</translation>
    </message>
    <message>
        <source>Name the member by its key: moved_from: {KEY: &apos;%1&apos;}</source>
        <translation>Désignez le membre par sa clé&#xa0;: moved_from: {KEY: &apos;%1&apos;}</translation>
    </message>
    <message>
        <source>%1 is a %2, and cannot become a %3.</source>
        <translation>%1 est de type %2 et ne peut pas passer au type %3.</translation>
    </message>
    <message>
        <source>Check the address. Without &quot;moved_from&quot;, the one is deleted and the other made.</source>
        <translation>Vérifiez l’adresse. Sans «&#xa0;moved_from&#xa0;», l’un est supprimé et l’autre créé.</translation>
    </message>
    <message>
        <source>Both %1 and %2 have been built, so %1 does not move.</source>
        <translation>%1 et %2 existent tous deux&#xa0;; %1 n’est donc pas déplacé.</translation>
    </message>
    <message>
        <source>It counts as no longer in the file. To keep it, give it a resource of its own.</source>
        <translation>Il est considéré comme absent du fichier. Pour le garder, donnez-lui sa propre ressource.</translation>
    </message>
    <message>
        <source>%1 becomes %2. The move changes nothing in the cloud.</source>
        <translation>%1 devient %2. Le déplacement ne change rien dans le cloud.</translation>
    </message>
    <message>
        <source>Keep &quot;moved_from&quot; until this is applied on every cloud and in every environment.</source>
        <translation>Gardez «&#xa0;moved_from&#xa0;» tant que ce n’est pas appliqué sur chaque cloud et dans chaque environnement.</translation>
    </message>
    <message numerus="yes">
        <source>This plan leaves out %n change(s): %1.</source>
        <translation>
            <numerusform>Ce plan omet %n changement&#xa0;: %1.</numerusform>
            <numerusform>Ce plan omet %n changements&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A plan without --target and --exclude shows them.</source>
        <translation>Un plan sans --target ni --exclude les affiche.</translation>
    </message>
    <message>
        <source>The stack has no %1.</source>
        <translation>La stack ne contient pas %1.</translation>
    </message>
    <message>
        <source>No cloud holds %1, so it cannot be replaced.</source>
        <translation>%1 n’est dans aucun cloud et ne peut donc pas être remplacé.</translation>
    </message>
    <message>
        <source>To do its work again, use --rerun.</source>
        <translation>Pour refaire son travail, utilisez --rerun.</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is no longer the one that was used, or is no longer the only one.</source>
        <translation>L’objet %1 «&#xa0;%2&#xa0;» n’est plus celui qui a servi, ou n’est plus le seul.</translation>
    </message>
    <message>
        <source>What is built stays as it is. New and replaced objects look the name up afresh.</source>
        <translation>L’existant reste tel quel. Les objets nouveaux ou remplacés recherchent de nouveau ce nom.</translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 a disk of %3 GiB, but the image %4 needs %5.</source>
        <translation>Le gabarit %1 donne à %2 un disque de %3&#xa0;Gio, mais l’image %4 en demande %5.</translation>
    </message>
    <message>
        <source>Choose a larger flavor, or give it a &quot;boot_volume&quot;.</source>
        <translation>Choisissez un gabarit plus grand, ou donnez-lui un «&#xa0;boot_volume&#xa0;».</translation>
    </message>
    <message>
        <source>The flavor %1 gives %2 %3 MiB of memory, but the image %4 needs %5.</source>
        <translation>Le gabarit %1 donne à %2 %3&#xa0;Mio de mémoire, mais l’image %4 en demande %5.</translation>
    </message>
    <message>
        <source>Choose a larger flavor.</source>
        <translation>Choisissez un gabarit plus grand.</translation>
    </message>
    <message>
        <source>The range %1 of %2 overlaps %3 of %4.</source>
        <translation>La plage %1 de %2 chevauche la plage %3 de %4.</translation>
    </message>
    <message>
        <source>No router or server can be on both. If one is to be, change a range; cidrsubnet() keeps them apart.</source>
        <translation>Aucun routeur ni serveur ne peut être sur les deux. Si c’est nécessaire, changez une plage&#xa0;; cidrsubnet() les garde disjointes.</translation>
    </message>
    <message>
        <source>Both are on %1, which the cloud will refuse. Change a range; cidrsubnet() keeps them apart.</source>
        <translation>Les deux sont sur %1, ce que le cloud refusera. Changez une plage&#xa0;; cidrsubnet() les garde disjointes.</translation>
    </message>
    <message>
        <source>The router %1 does not lead to the pool of %2, so that address has no route.</source>
        <translation>Le routeur %1 ne mène pas au pool de %2&#xa0;; cette adresse n’a donc pas de route.</translation>
    </message>
    <message>
        <source>Set the router&apos;s &quot;external_network&quot; to the address&apos;s &quot;pool&quot;.</source>
        <translation>Donnez au champ «&#xa0;external_network&#xa0;» du routeur le «&#xa0;pool&#xa0;» de l’adresse.</translation>
    </message>
    <message>
        <source>%1 has a volume of %2 GiB, but the image %3 needs %4.</source>
        <translation>%1 a un volume de %2&#xa0;Gio, mais l’image %3 en demande %4.</translation>
    </message>
    <message>
        <source>Raise its &quot;size&quot;.</source>
        <translation>Augmentez son champ «&#xa0;size&#xa0;».</translation>
    </message>
    <message>
        <source>%1 opens a wide range of ports to the whole internet, those of databases among them.</source>
        <translation>%1 ouvre à tout Internet une large plage de ports, dont ceux de bases de données.</translation>
    </message>
    <message>
        <source>%1 opens %2 to the whole internet.</source>
        <translation>%1 ouvre %2 à tout Internet.</translation>
    </message>
    <message>
        <source>Narrow &quot;from&quot; to your own addresses, or use &quot;from_group&quot;.</source>
        <translation>Limitez «&#xa0;from&#xa0;» à vos propres adresses, ou utilisez «&#xa0;from_group&#xa0;».</translation>
    </message>
    <message>
        <source>The stack&apos;s name must be one line of text.</source>
        <translation>Le nom de la stack doit être une seule ligne de texte.</translation>
    </message>
    <message>
        <source>Write one such as &quot;name: shop&quot;.</source>
        <translation>Écrivez par exemple «&#xa0;name: shop&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1 est déjà utilisé par %2.</translation>
    </message>
    <message>
        <source>It can serve only one. Remove one of the two.</source>
        <translation>Il ne peut en servir qu’un. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>It is gone from the cloud.</source>
        <translation>L’objet a disparu du cloud.</translation>
    </message>
    <message>
        <source>It is new in the file.</source>
        <translation>La ressource est nouvelle dans le fichier.</translation>
    </message>
    <message>
        <source>It was a %1.</source>
        <translation>Son type était %1.</translation>
    </message>
    <message>
        <source>It moves to another region.</source>
        <translation>La ressource change de région.</translation>
    </message>
    <message>
        <source>An earlier run left it at %1; this one goes on from there.</source>
        <translation>Une exécution précédente a laissé l’objet à l’état %1&#xa0;; celle-ci prend la suite.</translation>
    </message>
    <message>
        <source>It was changed outside Stackwright.</source>
        <translation>L’objet a été modifié hors de Stackwright.</translation>
    </message>
    <message>
        <source>The cloud has it at %1, on its way out.</source>
        <translation>Dans le cloud, l’objet est à l’état %1, en voie de disparition.</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>L’objet est à l’état %1.</translation>
    </message>
    <message>
        <source>It is in %1: %2</source>
        <translation>L’objet est à l’état %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file no longer gives a key, so one is generated.</source>
        <translation>Le fichier ne fournit plus de clé&#xa0;; il en est donc généré une.</translation>
    </message>
    <message>
        <source>It has no address.</source>
        <translation>L’objet n’a pas d’adresse.</translation>
    </message>
    <message>
        <source>%1 has %2 %3 in the cloud, and cannot go back to %4 in place.</source>
        <translation>Dans le cloud, %1 a %2 à %3, et ne peut pas revenir à %4 sur place.</translation>
    </message>
    <message>
        <source>It is left as it is. Write the cloud&apos;s value into the file.</source>
        <translation>L’objet reste tel quel. Reportez la valeur du cloud dans le fichier.</translation>
    </message>
    <message>
        <source>%1 is in %2. It may hold data, so it is not replaced.</source>
        <translation>%1 est à l’état %2. Il peut contenir des données et n’est donc pas remplacé.</translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator to reset its state.</source>
        <translation>Demandez à l’opérateur du cloud de réinitialiser son état.</translation>
    </message>
    <message>
        <source>The &quot;on_destroy&quot; steps of %1 have never been applied, and will not run.</source>
        <translation>Les étapes «&#xa0;on_destroy&#xa0;» de %1 n’ont jamais été appliquées et ne seront pas exécutées.</translation>
    </message>
    <message>
        <source>Apply first, so that the state has them with their values.</source>
        <translation>Appliquez d’abord, pour que l’état les contienne avec leurs valeurs.</translation>
    </message>
    <message>
        <source>%1 is no longer among its hosts.</source>
        <translation>%1 ne fait plus partie de ses hôtes.</translation>
    </message>
    <message>
        <source>upload %1 to %2</source>
        <translation>envoyer %1 vers %2</translation>
    </message>
    <message>
        <source>upload %1</source>
        <translation>envoyer %1</translation>
    </message>
    <message>
        <source>download %1 to %2</source>
        <translation>télécharger %1 vers %2</translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation>attendre %1</translation>
    </message>
    <message>
        <source>reboot</source>
        <translation>redémarrer</translation>
    </message>
    <message>
        <source>step %1 of %2 (%3)</source>
        <translation>l’étape %1 sur %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is only looked up, so the file cannot say how to log in to it.</source>
        <translation>%1 est seulement recherché&#xa0;; le fichier ne peut donc pas dire comment s’y connecter.</translation>
    </message>
    <message>
        <source>Add a resource of the kind &quot;host&quot; with &quot;address: ${%1.ip}&quot;, and name that.</source>
        <translation>Ajoutez une ressource de type «&#xa0;host&#xa0;» avec «&#xa0;address: ${%1.ip}&#xa0;», et indiquez-la.</translation>
    </message>
    <message>
        <source>%1 names no user to log in as, so it is guessed from its image&apos;s name.</source>
        <translation>%1 n’indique aucun utilisateur de connexion&#xa0;; celui-ci est déduit du nom de son image.</translation>
    </message>
    <message>
        <source>Add one such as &quot;ssh: {user: debian}&quot;.</source>
        <translation>Ajoutez par exemple «&#xa0;ssh: {user: debian}&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no floating address and no bastion, so SSH can reach it only from inside its network.</source>
        <translation>%1 n’a ni adresse flottante ni bastion&#xa0;; SSH ne peut le joindre que depuis son réseau.</translation>
    </message>
    <message>
        <source>Give it a floating_ip, or name a bastion with &quot;ssh: {via: ...}&quot;.</source>
        <translation>Donnez-lui une floating_ip, ou indiquez un bastion avec «&#xa0;ssh: {via: ...}&#xa0;».</translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1 from %2.</source>
        <translation>Aucune règle de ses groupes de sécurité n’autorise SSH vers %1 depuis %2.</translation>
    </message>
    <message>
        <source>No rule of its security groups lets SSH into %1.</source>
        <translation>Aucune règle de ses groupes de sécurité n’autorise SSH vers %1.</translation>
    </message>
    <message>
        <source>Add one such as {protocol: tcp, port: %1, from: ADDRESS/32}.</source>
        <translation>Ajoutez par exemple {protocol: tcp, port: %1, from: ADDRESS/32}.</translation>
    </message>
    <message>
        <source>A request that had been given up on made it a second time.</source>
        <translation>Une requête abandonnée a créé l’objet une seconde fois.</translation>
    </message>
    <message numerus="yes">
        <source>This project already holds %n object(s) of a stack named &quot;%1&quot; that this state did not make.</source>
        <translation>
            <numerusform>Ce projet contient déjà %n objet d’une stack nommée «&#xa0;%1&#xa0;», que cet état n’a pas créé.</numerusform>
            <numerusform>Ce projet contient déjà %n objets d’une stack nommée «&#xa0;%1&#xa0;», que cet état n’a pas créés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
If it is this stack, point --state-dir at its state, or rebuild a lost one with &quot;stackwright state recover&quot;. If it is another, give this one a different name.</source>
        <translation>%1
S’il s’agit de cette stack, pointez --state-dir sur son état, ou reconstruisez un état perdu avec «&#xa0;stackwright state recover&#xa0;». Sinon, donnez un autre nom à celle-ci.</translation>
    </message>
    <message>
        <source>The %1 %2 looks like a twin of %3, and may be in use.</source>
        <translation>L’objet %1 %2 semble être un doublon de %3, et sert peut-être.</translation>
    </message>
    <message>
        <source>It is left alone. Look at it, and delete it by hand if it is not needed.</source>
        <translation>Il n’est pas touché. Examinez-le, et supprimez-le à la main s’il est inutile.</translation>
    </message>
    <message>
        <source>%1 is in %2, and cannot use %3, which is in %4.</source>
        <translation>%1 est dans %2 et ne peut pas utiliser %3, qui est dans %4.</translation>
    </message>
    <message>
        <source>Give both the same &quot;region&quot;.</source>
        <translation>Donnez aux deux la même «&#xa0;region&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is protected, and this plan would destroy it or its data. %2</source>
        <translation>%1 est protégé, et ce plan le détruirait, lui ou ses données. %2</translation>
    </message>
    <message>
        <source>If that is meant, first apply the resource with &quot;protect: false&quot;.</source>
        <translation>Si c’est voulu, appliquez d’abord la ressource avec «&#xa0;protect: false&#xa0;».</translation>
    </message>
    <message>
        <source>The stack is being destroyed.</source>
        <translation>La stack est en cours de destruction.</translation>
    </message>
    <message>
        <source>It is no longer in the file.</source>
        <translation>La ressource n’est plus dans le fichier.</translation>
    </message>
    <message>
        <source>%1 is forgotten.</source>
        <translation>%1 est oublié.</translation>
    </message>
    <message>
        <source>%1 is forgotten, and nothing is done on its machines.</source>
        <translation>%1 est oublié, et rien n’est fait sur ses machines.</translation>
    </message>
    <message>
        <source>%1 stays in the cloud as %2, and is forgotten.</source>
        <translation>%1 reste dans le cloud sous %2, et est oublié.</translation>
    </message>
    <message>
        <source>From then on it is yours to delete.</source>
        <translation>Ce sera ensuite à vous de le supprimer.</translation>
    </message>
    <message>
        <source>An earlier run has made its successor.</source>
        <translation>Une exécution précédente a créé son successeur.</translation>
    </message>
    <message>
        <source>The new %1 cannot be made while the old one exists: both would have the same name, port or address.</source>
        <translation>Le nouveau %1 ne peut pas être créé tant que l’ancien existe&#xa0;: ils auraient le même nom, le même port ou la même adresse.</translation>
    </message>
    <message>
        <source>Give the new one another, or remove &quot;create_before_destroy&quot;.</source>
        <translation>Changez celui du nouveau, ou retirez «&#xa0;create_before_destroy&#xa0;».</translation>
    </message>
    <message>
        <source>the same path, with other content</source>
        <translation>même chemin, autre contenu</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nouveau)</translation>
    </message>
    <message>
        <source>Its %1 is replaced. %2</source>
        <translation>Son élément %1 est remplacé. %2</translation>
    </message>
    <message>
        <source>Its protection is lifted.</source>
        <translation>Sa protection est levée.</translation>
    </message>
    <message>
        <source>Its %1 is no longer needed.</source>
        <translation>Son élément %1 ne sert plus.</translation>
    </message>
    <message>
        <source>The new one is made first.</source>
        <translation>Le nouveau est créé d’abord.</translation>
    </message>
    <message>
        <source>The members of %1 cannot change %2 at a time: they all stand on something that is replaced first.</source>
        <translation>Les membres de %1 ne peuvent pas changer par lots de %2&#xa0;: ils reposent tous sur un objet remplacé d’abord.</translation>
    </message>
    <message>
        <source>Add its successor under a new key, move the members to that, and then remove the old one. Or apply once without &quot;rolling&quot;.</source>
        <translation>Ajoutez son successeur sous une nouvelle clé, déplacez-y les membres, puis retirez l’ancien. Ou appliquez une fois sans «&#xa0;rolling&#xa0;».</translation>
    </message>
    <message>
        <source>The rollout of %1 cannot wait for %2, which needs all of its members.</source>
        <translation>Le déploiement progressif de %1 ne peut pas attendre %2, qui a besoin de tous ses membres.</translation>
    </message>
    <message>
        <source>Let the work on each host refer to that host alone, as &quot;self&quot;.</source>
        <translation>Sur chaque hôte, ne faites référence qu’à cet hôte, par «&#xa0;self&#xa0;».</translation>
    </message>
    <message>
        <source>What its steps captured is null now. If they did not all run, or those values are needed, apply with --rerun. First give any server whose user data has them &quot;ignore_changes: [user_data]&quot;, or it is replaced.</source>
        <translation>Les captures de ses étapes valent désormais null. Si elles n’ont pas toutes été exécutées, ou si ces valeurs sont nécessaires, appliquez avec --rerun. Ajoutez d’abord «&#xa0;ignore_changes: [user_data]&#xa0;» à tout serveur dont les données utilisateur les contiennent, sinon il sera remplacé.</translation>
    </message>
    <message>
        <source>Its attributes and any certificates are lost. Apply with --rerun to read them again and make new ones. It cannot take back a place in a swarm.</source>
        <translation>Ses attributs et ses éventuels certificats sont perdus. Appliquez avec --rerun pour les relire et en créer de nouveaux. Il ne peut pas reprendre sa place dans un swarm.</translation>
    </message>
    <message>
        <source>Its kubeconfig is lost; a copy is /etc/kubernetes/admin.conf on the control plane. It keeps running, but its nodes can no longer be changed from here.</source>
        <translation>Son kubeconfig est perdu&#xa0;; /etc/kubernetes/admin.conf, sur le plan de contrôle, en est une copie. Il continue de tourner, mais ses nœuds ne sont plus modifiables d’ici.</translation>
    </message>
    <message>
        <source>This state has objects of its own, and the others were built from another state.</source>
        <translation>Cet état a ses propres objets, et les autres ont été créés depuis un autre état.</translation>
    </message>
    <message>
        <source>Recover those into another folder, with --state-dir and --lineage. For what this state itself has lost, pass --lineage %1.</source>
        <translation>Récupérez ceux-là dans un autre dossier, avec --state-dir et --lineage. Pour ce que cet état a lui-même perdu, passez --lineage %1.</translation>
    </message>
    <message>
        <source>Nothing in this project has the mark of a stack named &quot;%1&quot;.</source>
        <translation>Rien dans ce projet ne porte la marque d’une stack nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Check --cloud, --env and the variables that the stack&apos;s name rests on.</source>
        <translation>Vérifiez --cloud, --env et les variables dont dépend le nom de la stack.</translation>
    </message>
    <message numerus="yes">
        <source>--lineage %1 (%n object(s))</source>
        <translation>
            <numerusform>--lineage %1 (%n objet)</numerusform>
            <numerusform>--lineage %1 (%n objets)</numerusform>
        </translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built here from more than one state.</source>
        <translation>La stack «&#xa0;%1&#xa0;» a été construite ici depuis plusieurs états.</translation>
    </message>
    <message>
        <source>Nothing here has the lineage %1.</source>
        <translation>Rien ici n’a la lignée %1.</translation>
    </message>
    <message>
        <source>Choose one:
%1</source>
        <translation>Choisissez&#xa0;:
%1</translation>
    </message>
    <message>
        <source>If the file was edited since the last apply, undo that, recover, and edit it again.</source>
        <translation>Si le fichier a changé depuis le dernier déploiement, annulez ces modifications, récupérez l’état, puis refaites-les.</translation>
    </message>
    <message>
        <source>The value of %1 cannot be restored.</source>
        <translation>La valeur de %1 ne peut pas être restaurée.</translation>
    </message>
    <message>
        <source>The next apply draws a new one, and changes what uses it. If you know the old one, pass it in as a variable.</source>
        <translation>Le prochain déploiement en tire une nouvelle et modifie ce qui l’utilise. Si vous connaissez l’ancienne, passez-la par une variable.</translation>
    </message>
    <message>
        <source>The private key of %1 cannot be restored.</source>
        <translation>La clé privée de %1 ne peut pas être restaurée.</translation>
    </message>
    <message>
        <source>Its servers still trust it: if you have a copy, name that in their &quot;ssh&quot;. The first new server gets a new key.</source>
        <translation>Ses serveurs l’acceptent toujours&#xa0;: si vous en avez une copie, indiquez-la dans leur «&#xa0;ssh&#xa0;». Le premier nouveau serveur recevra une nouvelle clé.</translation>
    </message>
    <message>
        <source>The secret of %1 cannot be restored.</source>
        <translation>Le secret de %1 ne peut pas être restauré.</translation>
    </message>
    <message>
        <source>The next plan replaces it, and changes whatever uses the secret.</source>
        <translation>Le prochain plan le remplace et modifie tout ce qui utilise le secret.</translation>
    </message>
    <message>
        <source>%1 is taken as done, since no cloud can tell.</source>
        <translation>%1 est considéré comme fait, car aucun cloud ne peut le dire.</translation>
    </message>
    <message>
        <source>Nothing shows that this stack made %1.</source>
        <translation>Rien n’indique que cette stack a créé %1.</translation>
    </message>
    <message>
        <source>It is used, and will never be deleted.</source>
        <translation>L’objet est utilisé, et ne sera jamais supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with this stack&apos;s mark fit no resource of the file, and are left alone.</source>
        <translation>
            <numerusform>%n objet portant la marque de cette stack ne correspond à aucune ressource du fichier, et n’est pas touché.</numerusform>
            <numerusform>%n objets portant la marque de cette stack ne correspondent à aucune ressource du fichier, et ne sont pas touchés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
They may have been kept, forgotten, renamed or copied. To take one in, give it a resource, the variables that it was built with or a &quot;moved_from&quot;, and recover again.</source>
        <translation>%1
Ils ont pu être conservés, oubliés, renommés ou copiés. Pour en reprendre un, donnez-lui une ressource, ses variables d’origine ou un «&#xa0;moved_from&#xa0;», puis relancez la récupération.</translation>
    </message>
    <message>
        <source>The state has no resource &quot;%1&quot;</source>
        <translation>L’état n’a pas de ressource «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>It is empty. Check --cloud and --env.</source>
        <translation>Il est vide. Vérifiez --cloud et --env.</translation>
    </message>
    <message>
        <source>The state already has %1.</source>
        <translation>L’état contient déjà %1.</translation>
    </message>
    <message>
        <source>Move or forget that first.</source>
        <translation>Déplacez ou oubliez d’abord cette ressource.</translation>
    </message>
    <message>
        <source>Check the addresses.</source>
        <translation>Vérifiez les adresses.</translation>
    </message>
    <message>
        <source>The file has no %1, so the next plan would delete it.</source>
        <translation>Le fichier ne contient pas %1&#xa0;; le prochain plan le supprimerait.</translation>
    </message>
    <message>
        <source>Rename the resource in the file too.</source>
        <translation>Renommez aussi la ressource dans le fichier.</translation>
    </message>
    <message>
        <source>%1 is still in the file, so the next plan would build another.</source>
        <translation>%1 est toujours dans le fichier&#xa0;; le prochain plan en créerait un autre.</translation>
    </message>
    <message>
        <source>Take it out of the file, or refer to it with &quot;existing&quot;.</source>
        <translation>Retirez-le du fichier, ou désignez-le avec «&#xa0;existing&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a resource.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’adresse d’une ressource.</translation>
    </message>
    <message>
        <source>Write a key, such as web, or a member, such as web[0] or web[&quot;eu&quot;]. Shorthands move with their resource.</source>
        <translation>Écrivez une clé, comme web, ou un membre, comme web[0] ou web[&quot;eu&quot;]. Les formes abrégées suivent leur ressource.</translation>
    </message>
    <message>
        <source>%1 is a group, and %2 is one member.</source>
        <translation>%1 est un groupe, et %2 un seul membre.</translation>
    </message>
    <message>
        <source>Name the member to move, such as %1.</source>
        <translation>Indiquez le membre à déplacer, comme %1.</translation>
    </message>
    <message>
        <source>The marks in the cloud keep the old address, which a recovery would go by.</source>
        <translation>Les marques dans le cloud gardent l’ancienne adresse, à laquelle se fierait une récupération.</translation>
    </message>
    <message>
        <source>Make a new backup with &quot;stackwright state export&quot;.</source>
        <translation>Faites une nouvelle sauvegarde avec «&#xa0;stackwright state export&#xa0;».</translation>
    </message>
    <message>
        <source>These wait for each other: %1.</source>
        <translation>Ces éléments s’attendent mutuellement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The stack&apos;s name may use variables and locals, but no resource.</source>
        <translation>Le nom de la stack peut utiliser des variables et des valeurs locales, mais aucune ressource.</translation>
    </message>
    <message>
        <source>Remove one of these references, or move it to a resource of its own, such as a port.</source>
        <translation>Retirez une de ces références, ou déplacez-la dans une ressource à part, comme un port.</translation>
    </message>
    <message>
        <source>%1 must be a map of keys and values.</source>
        <translation>%1 doit être un dictionnaire de clés et de valeurs.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Écrivez-le ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a key.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être une clé.</translation>
    </message>
    <message>
        <source>Start with a letter or &quot;_&quot;, and use only A to Z, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Commencez par une lettre ou «&#xa0;_&#xa0;», et n’utilisez que A à Z, des chiffres, «&#xa0;_&#xa0;» et «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning of its own in expressions.</source>
        <translation>«&#xa0;%1&#xa0;» a un sens particulier dans les expressions.</translation>
    </message>
    <message>
        <source>This release does not support &quot;%1&quot;.</source>
        <translation>Cette version ne prend pas en charge «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Remove it; the key is reserved for a later release.</source>
        <translation>Retirez cette clé&#xa0;; elle est réservée à une version future.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>«&#xa0;%1&#xa0;» doit être du texte.</translation>
    </message>
    <message>
        <source>Put it in quotes.</source>
        <translation>Mettez-le entre guillemets.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>Write &quot;%1: true&quot; or &quot;%1: false&quot;.</source>
        <translation>Écrivez «&#xa0;%1: true&#xa0;» ou «&#xa0;%1: false&#xa0;».</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot; in %2.</source>
        <translation>Clé «&#xa0;%1&#xa0;» inconnue dans %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required in %2.</source>
        <translation>«&#xa0;%1&#xa0;» est obligatoire dans %2.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;. %2</source>
        <translation>Ajoutez «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a resource in this file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une ressource de ce fichier.</translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}. For an expression, write ${%1}.</source>
        <translation>Pour un objet déjà dans le cloud, écrivez {existing: %1}. Pour une expression, écrivez ${%1}.</translation>
    </message>
    <message>
        <source>Give the path of the module&apos;s file, such as &quot;source: modules/web.yaml&quot;.</source>
        <translation>Indiquez le chemin du fichier du module, comme «&#xa0;source: modules/web.yaml&#xa0;».</translation>
    </message>
    <message>
        <source>A module needs a &quot;source&quot;.</source>
        <translation>Un module nécessite une «&#xa0;source&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;source&quot; takes a path as it is, and no expression.</source>
        <translation>«&#xa0;source&#xa0;» attend un chemin littéral, sans expression.</translation>
    </message>
    <message>
        <source>To choose between modules, write both, each with &quot;enabled&quot;.</source>
        <translation>Pour choisir entre deux modules, écrivez-les tous deux, chacun avec «&#xa0;enabled&#xa0;».</translation>
    </message>
    <message>
        <source>A module must be a file on this machine, not a URL.</source>
        <translation>Un module doit être un fichier de cette machine, pas une URL.</translation>
    </message>
    <message>
        <source>Copy it beside the stack, and give its path.</source>
        <translation>Copiez-le à côté de la stack, et indiquez son chemin.</translation>
    </message>
    <message>
        <source>A module&apos;s file</source>
        <translation>Le fichier d’un module</translation>
    </message>
    <message>
        <source>a module&apos;s file</source>
        <translation>le fichier d’un module</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect in a module.</source>
        <translation>«&#xa0;%1&#xa0;» est sans effet dans un module.</translation>
    </message>
    <message>
        <source>Only the stack&apos;s own file chooses the cloud. Give a module its values with &quot;inputs&quot;.</source>
        <translation>Seul le fichier de la stack choisit le cloud. Passez ses valeurs à un module avec «&#xa0;inputs&#xa0;».</translation>
    </message>
    <message>
        <source>A module cannot hold itself: %1.</source>
        <translation>Un module ne peut pas s’inclure lui-même&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move what they share into a module of its own.</source>
        <translation>Mettez leur partie commune dans un module à part.</translation>
    </message>
    <message>
        <source>Use the inner module from a file further out.</source>
        <translation>Utilisez le module interne depuis un fichier de plus haut niveau.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the file that holds it.</source>
        <translation>Vérifiez le chemin, relatif au fichier qui le contient.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; takes no inputs.</source>
        <translation>Le module «&#xa0;%1&#xa0;» ne prend pas d’entrées.</translation>
    </message>
    <message>
        <source>Declare them under &quot;variables&quot; in its file, or check &quot;source&quot;.</source>
        <translation>Déclarez-les sous «&#xa0;variables&#xa0;» dans son fichier, ou vérifiez «&#xa0;source&#xa0;».</translation>
    </message>
    <message>
        <source>the inputs of &quot;%1&quot;</source>
        <translation>les entrées de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; needs the input &quot;%2&quot;.</source>
        <translation>Le module «&#xa0;%1&#xa0;» nécessite l’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; (%2) under &quot;inputs&quot;. %3</source>
        <translation>Ajoutez «&#xa0;%1&#xa0;» (%2) sous «&#xa0;inputs&#xa0;». %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used where a variable is declared.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être utilisé dans la déclaration d’une variable.</translation>
    </message>
    <message>
        <source>A default can use only &quot;path&quot;, and a condition &quot;var&quot; too. Compute the rest in a local.</source>
        <translation>Une valeur par défaut ne peut utiliser que «&#xa0;path&#xa0;», et une condition «&#xa0;var&#xa0;» en plus. Calculez le reste dans une valeur locale.</translation>
    </message>
    <message>
        <source>The module &quot;%1&quot; has no output &quot;%2&quot;.</source>
        <translation>Le module «&#xa0;%1&#xa0;» n’a pas de sortie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Only its outputs are seen from outside. Add &quot;%1: ${%1}&quot; under &quot;outputs&quot; in its file.</source>
        <translation>Seules ses sorties sont visibles de l’extérieur. Ajoutez «&#xa0;%1: ${%1}&#xa0;» sous «&#xa0;outputs&#xa0;» dans son fichier.</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;.</source>
        <translation>La variable «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;local&quot; cannot be used as a whole.</source>
        <translation>«&#xa0;local&#xa0;» ne peut pas être utilisé en bloc.</translation>
    </message>
    <message>
        <source>Name one local, as in local.my_key.</source>
        <translation>Désignez une valeur locale, comme local.my_key.</translation>
    </message>
    <message>
        <source>There is no local &quot;%1&quot;.</source>
        <translation>La valeur locale «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only in a resource with &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’a de sens que dans une ressource avec «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s. Pass the value as an input.</source>
        <translation>Un module ne voit pas celui de son appelant. Passez la valeur en entrée.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to the resource, or use a plain value.</source>
        <translation>Ajoutez «&#xa0;%1&#xa0;» à la ressource, ou utilisez une valeur simple.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used in &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être utilisé dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>That key is decided once, for the whole group.</source>
        <translation>Cette clé est évaluée une fois, pour tout le groupe.</translation>
    </message>
    <message>
        <source>&quot;self&quot; has a meaning only in a provisioning step.</source>
        <translation>«&#xa0;self&#xa0;» n’a de sens que dans une étape de provisionnement.</translation>
    </message>
    <message>
        <source>Use it directly under a provision&apos;s &quot;steps&quot; or &quot;on_destroy&quot;, not in a local.</source>
        <translation>Utilisez-le directement sous «&#xa0;steps&#xa0;» ou «&#xa0;on_destroy&#xa0;» d’un provisionnement, pas dans une valeur locale.</translation>
    </message>
    <message>
        <source>Did you mean ${%1.%2}?</source>
        <translation>Vouliez-vous dire ${%1.%2}&#xa0;?</translation>
    </message>
    <message>
        <source>A module does not see its caller&apos;s resources. Declare a variable, and pass it as an input.</source>
        <translation>Un module ne voit pas les ressources de son appelant. Déclarez une variable, et passez-la en entrée.</translation>
    </message>
    <message>
        <source>For something that is already in the cloud, write {existing: %1}.</source>
        <translation>Pour un objet déjà dans le cloud, écrivez {existing: %1}.</translation>
    </message>
    <message>
        <source>Use a resource&apos;s key, var.NAME or local.NAME. Text needs quotes inside ${...}.</source>
        <translation>Utilisez la clé d’une ressource, var.NAME ou local.NAME. Dans ${...}, le texte se met entre guillemets.</translation>
    </message>
    <message>
        <source>Declare it under &quot;%1&quot;.</source>
        <translation>Ajoutez sa déclaration sous «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no kind.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de type de ressource.</translation>
    </message>
    <message>
        <source>Add &quot;kind&quot; with one of: %1.</source>
        <translation>Ajoutez «&#xa0;kind&#xa0;» avec une valeur parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;.</source>
        <translation>Le type de ressource «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has both &quot;count&quot; and &quot;for_each&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» a à la fois «&#xa0;count&#xa0;» et «&#xa0;for_each&#xa0;».</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>No cloud holds it. Remove &quot;existing&quot;, and describe it in full.</source>
        <translation>Aucun cloud ne contient cette ressource. Retirez «&#xa0;existing&#xa0;», et décrivez-la en entier.</translation>
    </message>
    <message>
        <source>Describe it in full; one that is already there is used and left alone.</source>
        <translation>Décrivez la ressource en entier&#xa0;; si elle existe déjà, elle est utilisée sans être touchée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only read, so &quot;%2&quot; cannot be set on it.</source>
        <translation>«&#xa0;%1&#xa0;» est seulement lu&#xa0;; on ne peut donc pas y définir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>To search by it, write &quot;existing: {%1: ...}&quot;.</source>
        <translation>Pour en faire un critère de recherche, écrivez «&#xa0;existing: {%1: ...}&#xa0;».</translation>
    </message>
    <message>
        <source>the lookup &quot;%1&quot;</source>
        <translation>la recherche «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the module &quot;%1&quot;</source>
        <translation>le module «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Only the cloud&apos;s operator can make a %1.</source>
        <translation>Seul l’opérateur du cloud peut créer une ressource %1.</translation>
    </message>
    <message>
        <source>Look one up with &quot;existing&quot;: a name, an ID or a map of filters.</source>
        <translation>Recherchez-en une avec «&#xa0;existing&#xa0;»&#xa0;: un nom, un ID ou un dictionnaire de filtres.</translation>
    </message>
    <message>
        <source>This file does not say that it is a stack file.</source>
        <translation>Ce fichier ne se déclare pas comme fichier de stack.</translation>
    </message>
    <message>
        <source>Start it with the line &quot;stackwright: 1&quot;.</source>
        <translation>Commencez-le par la ligne «&#xa0;stackwright: 1&#xa0;».</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot;</source>
        <translation>La variable «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot;</source>
        <translation>la variable «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type.</translation>
    </message>
    <message>
        <source>A choice must be text or a number.</source>
        <translation>Un choix doit être du texte ou un nombre.</translation>
    </message>
    <message>
        <source>Use &quot;validation&quot; for other values.</source>
        <translation>Utilisez «&#xa0;validation&#xa0;» pour les autres valeurs.</translation>
    </message>
    <message>
        <source>A validation</source>
        <translation>Une validation</translation>
    </message>
    <message>
        <source>a validation</source>
        <translation>une validation</translation>
    </message>
    <message>
        <source>This validation has no condition.</source>
        <translation>Cette validation n’a pas de condition.</translation>
    </message>
    <message>
        <source>Add &quot;condition&quot;.</source>
        <translation>Ajoutez «&#xa0;condition&#xa0;».</translation>
    </message>
    <message>
        <source>The environment &quot;%1&quot;</source>
        <translation>L’environnement «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the environment &quot;%1&quot;</source>
        <translation>l’environnement «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the output &quot;%1&quot;</source>
        <translation>la sortie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The output &quot;%1&quot; has no value.</source>
        <translation>La sortie «&#xa0;%1&#xa0;» n’a pas de valeur.</translation>
    </message>
    <message>
        <source>Add &quot;value&quot;.</source>
        <translation>Ajoutez «&#xa0;value&#xa0;».</translation>
    </message>
    <message>
        <source>The stack has no name.</source>
        <translation>La stack n’a pas de nom.</translation>
    </message>
    <message>
        <source>Add a line such as &quot;name: shop&quot;.</source>
        <translation>Ajoutez une ligne comme «&#xa0;name: shop&#xa0;».</translation>
    </message>
    <message>
        <source>This release reads format 1, not &quot;%1&quot;.</source>
        <translation>Cette version lit le format 1, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Write &quot;stackwright: 1&quot;, or use a newer Stackwright.</source>
        <translation>Écrivez «&#xa0;stackwright: 1&#xa0;», ou utilisez un Stackwright plus récent.</translation>
    </message>
    <message>
        <source>A stack file</source>
        <translation>Un fichier de stack</translation>
    </message>
    <message>
        <source>the stack</source>
        <translation>la stack</translation>
    </message>
    <message>
        <source>The stack has more than %1 entries.</source>
        <translation>La stack a plus de %1 entrées.</translation>
    </message>
    <message>
        <source>This value is past the limit of %1 MiB or %2 levels.</source>
        <translation>Cette valeur dépasse la limite de %1&#xa0;Mio ou de %2 niveaux.</translation>
    </message>
    <message>
        <source>Look for values that repeat each other.</source>
        <translation>Cherchez des valeurs qui se répètent l’une l’autre.</translation>
    </message>
    <message>
        <source>This key gives %1, which is not a new name.</source>
        <translation>Cette clé donne %1, qui n’est pas un nouveau nom.</translation>
    </message>
    <message>
        <source>Make each key give different text.</source>
        <translation>Faites en sorte que chaque clé donne un texte différent.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a wrong value, from %2: %3.</source>
        <translation>La variable «&#xa0;%1&#xa0;» a une valeur incorrecte (source&#xa0;: %2)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>a default in its type is no constant</source>
        <translation>une valeur par défaut de son type n’est pas une constante</translation>
    </message>
    <message>
        <source>Write one such as optional(number, 22).</source>
        <translation>Écrivez par exemple optional(number, 22).</translation>
    </message>
    <message>
        <source>Give a %1, written like [a, b] or {key: value}.</source>
        <translation>Fournissez une valeur de type %1, écrite comme [a, b] ou {key: value}.</translation>
    </message>
    <message>
        <source>Give a %1.</source>
        <translation>Fournissez une valeur de type %1.</translation>
    </message>
    <message>
        <source>%1 is not one of its choices</source>
        <translation>%1 ne fait pas partie de ses choix</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; does not meet its condition.</source>
        <translation>La variable «&#xa0;%1&#xa0;» ne remplit pas sa condition.</translation>
    </message>
    <message>
        <source>Give it another value.</source>
        <translation>Donnez-lui une autre valeur.</translation>
    </message>
    <message>
        <source>The stack has no variable &quot;%1&quot;.</source>
        <translation>La stack n’a pas de variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The stack has no environment &quot;%1&quot;.</source>
        <translation>La stack n’a pas d’environnement «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A variable file must be a YAML or JSON map of names and values.</source>
        <translation>Un fichier de variables doit être un dictionnaire YAML ou JSON de noms et de valeurs.</translation>
    </message>
    <message>
        <source>Write lines such as &quot;servers: 3&quot;.</source>
        <translation>Écrivez des lignes comme «&#xa0;servers: 3&#xa0;».</translation>
    </message>
    <message>
        <source>what was typed</source>
        <translation>la saisie</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no value.</source>
        <translation>La variable «&#xa0;%1&#xa0;» n’a pas de valeur.</translation>
    </message>
    <message>
        <source>Give it with --var %1=VALUE, --var-file or STACKWRIGHT_VAR_%1, or add a default.</source>
        <translation>Fournissez-la avec --var %1=VALUE, --var-file ou STACKWRIGHT_VAR_%1, ou ajoutez une valeur par défaut.</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>dans %1, %2</translation>
    </message>
    <message>
        <source>the type has no attribute %1</source>
        <translation>le type n’a pas d’attribut %1</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; is missing</source>
        <translation>l’attribut «&#xa0;%1&#xa0;» manque</translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation>il faut %1, et non %2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>a value that is not known yet</source>
        <translation>une valeur encore inconnue</translation>
    </message>
    <message>
        <source>a resource</source>
        <translation>une ressource</translation>
    </message>
    <message>
        <source>A second YAML document starts here</source>
        <translation>Un second document YAML commence ici</translation>
    </message>
    <message>
        <source>Remove this &quot;---&quot;, or give each document a file of its own.</source>
        <translation>Retirez ce «&#xa0;---&#xa0;», ou mettez chaque document dans son propre fichier.</translation>
    </message>
    <message>
        <source>Lists and maps are nested deeper than the limit of %1 levels</source>
        <translation>L’imbrication des listes et dictionnaires dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>Flatten the structure.</source>
        <translation>Aplatissez la structure.</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file exceeds the limit of %L1 values or %L2 characters</source>
        <translation>Une fois ses alias développés, le fichier dépasse la limite de %L1 valeurs ou de %L2 caractères</translation>
    </message>
    <message>
        <source>Use fewer aliases of aliases, or split the file up.</source>
        <translation>Utilisez moins d’alias d’alias, ou scindez le fichier.</translation>
    </message>
    <message>
        <source>The YAML tag &quot;%1&quot; is not supported here</source>
        <translation>Le tag YAML «&#xa0;%1&#xa0;» n’est pas pris en charge ici</translation>
    </message>
    <message>
        <source>Remove the tag. If the value starts with &quot;!&quot;, put it in quotes.</source>
        <translation>Retirez le tag. Si la valeur commence par «&#xa0;!&#xa0;», mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>the expression is cut short</source>
        <translation>l’expression est tronquée</translation>
    </message>
    <message>
        <source>No anchor &quot;&amp;%1&quot; comes before this alias</source>
        <translation>Aucune ancre «&#xa0;&amp;%1&#xa0;» ne précède cet alias</translation>
    </message>
    <message>
        <source>Define the anchor first. If the value starts with &quot;*&quot;, put it in quotes.</source>
        <translation>Définissez d’abord l’ancre. Si la valeur commence par «&#xa0;*&#xa0;», mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>The alias &quot;*%1&quot; is inside its own anchor</source>
        <translation>L’alias «&#xa0;*%1&#xa0;» est dans sa propre ancre</translation>
    </message>
    <message>
        <source>A value cannot contain itself. Remove the alias.</source>
        <translation>Une valeur ne peut pas se contenir elle-même. Retirez l’alias.</translation>
    </message>
    <message>
        <source>A key must be text, not a list or a map</source>
        <translation>Une clé doit être du texte, pas une liste ni un dictionnaire</translation>
    </message>
    <message>
        <source>Write a name here. If the value starts with &quot;{{&quot; or &quot;[&quot;, put it in quotes.</source>
        <translation>Écrivez un nom ici. Si la valeur commence par «&#xa0;{{&#xa0;» ou «&#xa0;[&#xa0;», mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice</source>
        <translation>La clé «&#xa0;%1&#xa0;» apparaît deux fois</translation>
    </message>
    <message>
        <source>Merge several maps with one key: &lt;&lt;: [*first, *second]</source>
        <translation>Fusionnez plusieurs dictionnaires avec une seule clé&#xa0;: &lt;&lt;: [*first, *second]</translation>
    </message>
    <message>
        <source>It is also on line %1. Remove or rename one of them.</source>
        <translation>Elle figure aussi à la ligne %1. Retirez ou renommez l’une des deux.</translation>
    </message>
    <message>
        <source>&quot;&lt;&lt;&quot; takes a map or a list of maps</source>
        <translation>«&#xa0;&lt;&lt;&#xa0;» attend un dictionnaire ou une liste de dictionnaires</translation>
    </message>
    <message>
        <source>Give it the alias of a map, such as &lt;&lt;: *defaults</source>
        <translation>Donnez-lui l’alias d’un dictionnaire, comme &lt;&lt;: *defaults</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Le fichier dépasse la limite de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it up.</source>
        <translation>Vérifiez que c’est le bon fichier, ou scindez-le.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>The text here is not UTF-8; the file may be in Latin-1 or another older encoding</source>
        <translation>Ce texte n’est pas en UTF-8&#xa0;; le fichier est peut-être en Latin-1 ou dans un autre encodage ancien</translation>
    </message>
    <message>
        <source>The text here is neither UTF-8 nor UTF-16; the file may be cut off, binary or in UTF-32</source>
        <translation>Ce texte n’est ni en UTF-8 ni en UTF-16&#xa0;; le fichier est peut-être tronqué, binaire ou en UTF-32</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>Name a file within it.</source>
        <translation>Indiquez un fichier de ce dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a device, pipe or socket, not a file</source>
        <translation>«&#xa0;%1&#xa0;» est un périphérique, un tube ou un socket, pas un fichier</translation>
    </message>
    <message>
        <source>Save the content to a file, and name that.</source>
        <translation>Enregistrez le contenu dans un fichier, puis indiquez-le.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Check the file&apos;s owner and permissions.</source>
        <translation>Vérifiez le propriétaire et les droits du fichier.</translation>
    </message>
    <message>
        <source>The control character U+%1 is not allowed in YAML</source>
        <translation>Le caractère de contrôle U+%1 est interdit en YAML</translation>
    </message>
    <message>
        <source>Remove it, or write it as an escape within double quotes.</source>
        <translation>Retirez-le, ou échappez-le entre guillemets doubles.</translation>
    </message>
    <message>
        <source>YAML tag directives are not supported</source>
        <translation>Les directives de tag YAML ne sont pas prises en charge</translation>
    </message>
    <message>
        <source>Remove this line.</source>
        <translation>Retirez cette ligne.</translation>
    </message>
    <message>
        <source>Close the quote that opens on line %1.</source>
        <translation>Fermez le guillemet ouvert à la ligne %1.</translation>
    </message>
    <message>
        <source>Check the commas and brackets from line %1 on. Quote values that hold one of , [ ] { }.</source>
        <translation>Vérifiez virgules, crochets et accolades à partir de la ligne %1. Mettez entre guillemets les valeurs qui contiennent , [ ] { }.</translation>
    </message>
    <message>
        <source>Within double quotes, write a backslash as \\. Or use single quotes.</source>
        <translation>Entre guillemets doubles, une barre oblique inverse s’écrit \\. Ou utilisez des guillemets simples.</translation>
    </message>
    <message>
        <source>Write line %1 as &quot;key: value&quot;, with a space after the colon.</source>
        <translation>Écrivez la ligne %1 sous la forme «&#xa0;key: value&#xa0;», avec une espace après le deux-points.</translation>
    </message>
    <message>
        <source>Check the indentation. Quote a value that holds &quot;: &quot; or starts with a symbol.</source>
        <translation>Vérifiez l’indentation. Mettez entre guillemets une valeur qui contient &quot;: &quot; ou commence par un symbole.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow</source>
        <translation>Cette ligne est indentée par une tabulation, ce que YAML interdit</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>Indentez avec des espaces.</translation>
    </message>
    <message>
        <source>Remove the ``` lines; they are Markdown, not YAML.</source>
        <translation>Retirez les lignes ```&#xa0;; c’est du Markdown, pas du YAML.</translation>
    </message>
    <message>
        <source>Line %1 has a no-break space, which YAML does not take for a space.</source>
        <translation>La ligne %1 contient une espace insécable, que YAML ne traite pas comme une espace.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1</source>
        <translation>Ce n’est pas du YAML valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>YAML misreads this value unless it is in quotes</source>
        <translation>Sans guillemets, YAML interprète mal cette valeur</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Mettez la valeur entre guillemets.</translation>
    </message>
    <message>
        <source>Write the line as:
%1</source>
        <translation>Écrivez la ligne ainsi&#xa0;:
%1</translation>
    </message>
    <message>
        <source>The rest of the file was not checked</source>
        <translation>Le reste du fichier n’a pas été vérifié</translation>
    </message>
    <message>
        <source>Correct the errors above and try again.</source>
        <translation>Corrigez les erreurs ci-dessus et réessayez.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Give --out a path in a folder that you may write to.</source>
        <translation>Donnez à --out un chemin dans un dossier accessible en écriture.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export</source>
        <translation>%1 existe déjà, et n’est pas un export précédent</translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path.</source>
        <translation>Rien n’a été écrit. Donnez un autre chemin à --out.</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 est omis&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is left out: the address, user or key path of %2 is empty, or has characters that other tools would act on</source>
        <translation>%1 est omis&#xa0;: l’adresse, l’utilisateur ou le chemin de clé de %2 est vide, ou contient des caractères que d’autres outils interpréteraient</translation>
    </message>
    <message>
        <source>Correct it and apply, or log in with `stackwright ssh`.</source>
        <translation>Corrigez et appliquez, ou connectez-vous avec `stackwright ssh`.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known, so ssh will refuse it</source>
        <translation>La clé d’hôte de %1 est inconnue&#xa0;; ssh le refusera donc</translation>
    </message>
    <message>
        <source>Export again when it can be reached, or set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation>Réexportez quand il sera joignable, ou définissez «&#xa0;host_key&#xa0;» sous «&#xa0;ssh&#xa0;».</translation>
    </message>
    <message>
        <source>The password of %1 is left out</source>
        <translation>Le mot de passe de %1 est omis</translation>
    </message>
    <message>
        <source>ssh asks for it, and Ansible does with --ask-pass.</source>
        <translation>ssh le demande, et Ansible aussi avec --ask-pass.</translation>
    </message>
    <message>
        <source>%1 has characters that other tools would act on</source>
        <translation>%1 contient des caractères que d’autres outils interpréteraient</translation>
    </message>
    <message>
        <source>Give --out a path without ${, {{, {%, {# or control characters.</source>
        <translation>Donnez à --out un chemin sans ${, {{, {%, {# ni caractères de contrôle.</translation>
    </message>
    <message>
        <source>The inventory is written as YAML or INI</source>
        <translation>L’inventaire s’écrit en YAML ou en INI</translation>
    </message>
    <message>
        <source>Give --out a name that ends in .yml or .ini.</source>
        <translation>Donnez à --out un nom en .yml ou .ini.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so there are no host keys</source>
        <translation>Les machines du bac à sable sont simulées&#xa0;; il n’y a donc pas de clés d’hôte</translation>
    </message>
    <message>
        <source>These files show the shape only. Nothing of this stack is at those addresses.</source>
        <translation>Ces fichiers ne montrent que la forme. Rien de cette stack ne se trouve à ces adresses.</translation>
    </message>
    <message>
        <source>The file has no &quot;clouds:&quot; and sets no OS_AUTH_URL</source>
        <translation>Le fichier n’a pas de «&#xa0;clouds:&#xa0;» et ne définit pas OS_AUTH_URL</translation>
    </message>
    <message>
        <source>Download clouds.yaml or the OpenStack RC file from the dashboard&apos;s API Access page.</source>
        <translation>Téléchargez clouds.yaml ou le fichier OpenStack RC depuis la page Accès API du tableau de bord.</translation>
    </message>
    <message>
        <source>The file defines no cloud</source>
        <translation>Le fichier ne définit aucun cloud</translation>
    </message>
    <message>
        <source>Put each cloud&apos;s name below &quot;clouds:&quot;.</source>
        <translation>Placez le nom de chaque cloud sous «&#xa0;clouds:&#xa0;».</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by a token, which soon expires</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» s’authentifie par un jeton, qui expire vite</translation>
    </message>
    <message>
        <source>Add it with a password or an application credential.</source>
        <translation>Ajoutez-le avec un mot de passe ou un identifiant d’application.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the password of user &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» demande le mot de passe de l’utilisateur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; needs the secret of application credential &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» demande le secret de l’identifiant d’application «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, store it in the keychain with the studio&apos;s Clouds dialog, or use a cloud of another name from clouds.yaml.</source>
        <translation>Le studio et le terminal le demandent. Pour les scripts, stockez-le dans le trousseau par la fenêtre Clouds du studio, ou utilisez un cloud de clouds.yaml portant un autre nom.</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. For scripts, add &quot;%1&quot; to the cloud&apos;s &quot;auth&quot; in secure.yaml; a cloud of OS_* variables takes %2.</source>
        <translation>Le studio et le terminal le demandent. Pour les scripts, ajoutez «&#xa0;%1&#xa0;» à la section «&#xa0;auth&#xa0;» du cloud dans secure.yaml&#xa0;; un cloud défini par les variables OS_* utilise %2.</translation>
    </message>
    <message>
        <source>The system keychain is not available: %1</source>
        <translation>Le trousseau du système est indisponible&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no system keychain, so the secret is kept only until you quit</source>
        <translation>Faute de trousseau système, le secret n’est conservé que jusqu’à la fermeture</translation>
    </message>
    <message>
        <source>You will be asked for it next time. It is never written to a file. (%1)</source>
        <translation>Il vous sera redemandé la prochaine fois. Il n’est jamais écrit dans un fichier. (%1)</translation>
    </message>
    <message>
        <source>The system keychain could not be asked to forget the secret</source>
        <translation>Impossible de demander au trousseau du système d’oublier le secret</translation>
    </message>
    <message>
        <source>If it holds one, delete its entry &quot;%1&quot; by hand. (%2)</source>
        <translation>S’il en contient un, supprimez à la main son entrée «&#xa0;%1&#xa0;». (%2)</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;Mio</translation>
    </message>
    <message>
        <source>%1 vCPU</source>
        <translation>%1 vCPU</translation>
    </message>
    <message>
        <source>%1 RAM</source>
        <translation>%1 de RAM</translation>
    </message>
    <message>
        <source>%1 GiB disk</source>
        <translation>disque de %1&#xa0;Gio</translation>
    </message>
    <message>
        <source>no disk</source>
        <translation>sans disque</translation>
    </message>
    <message>
        <source>needs %1 GiB disk</source>
        <translation>requiert %1&#xa0;Gio de disque</translation>
    </message>
    <message>
        <source>The script reads another file, which was left out</source>
        <translation>Le script lit un autre fichier, qui a été omis</translation>
    </message>
    <message>
        <source>Check that no setting is missing.</source>
        <translation>Vérifiez qu’aucun paramètre ne manque.</translation>
    </message>
    <message>
        <source>Only running the script would tell %1, so it was left out</source>
        <translation>Seule l’exécution du script donnerait %1, qui a donc été omis</translation>
    </message>
    <message>
        <source>Fill it in by hand, or write its value in the file.</source>
        <translation>Saisissez-le à la main, ou écrivez sa valeur dans le fichier.</translation>
    </message>
    <message>
        <source>Cannot write the saved clouds: %1</source>
        <translation>Impossible d’écrire les clouds enregistrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space, then try again.</source>
        <translation>Vérifiez les droits du dossier et l’espace libre, puis réessayez.</translation>
    </message>
    <message>
        <source>there is no configuration folder</source>
        <translation>il n’y a pas de dossier de configuration</translation>
    </message>
    <message>
        <source>another program is writing them</source>
        <translation>un autre programme les écrit</translation>
    </message>
    <message>
        <source>the folder is not writable</source>
        <translation>le dossier n’est pas accessible en écriture</translation>
    </message>
    <message>
        <source>Give the cloud a name.</source>
        <translation>Donnez un nom au cloud.</translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud.</source>
        <translation>«&#xa0;sandbox&#xa0;» est le nom du cloud simulé.</translation>
    </message>
    <message>
        <source>A name is one line, and starts with neither a space nor a dash.</source>
        <translation>Un nom tient sur une ligne, et ne commence ni par une espace ni par un tiret.</translation>
    </message>
    <message>
        <source>A cloud is already saved as &quot;%1&quot;.</source>
        <translation>Un cloud est déjà enregistré sous «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A quote or bracket is never closed</source>
        <translation>Un guillemet ou une parenthèse reste ouvert</translation>
    </message>
    <message>
        <source>Close it, or download the file again.</source>
        <translation>Fermez-le, ou téléchargez de nouveau le fichier.</translation>
    </message>
    <message>
        <source>The volume %1 did not attach, and is now %2.</source>
        <translation>Le volume %1 ne s’est pas attaché, et est maintenant %2.</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>introuvable</translation>
    </message>
    <message>
        <source>Apply again to retry. The cause is in: openstack server event list %1</source>
        <translation>Réappliquez pour réessayer. Pour la cause&#xa0;: openstack server event list %1</translation>
    </message>
    <message>
        <source>The volume is still attached</source>
        <translation>Le volume est encore attaché</translation>
    </message>
    <message>
        <source>The volume %1 stays attached to %2, after %3 attempts.</source>
        <translation>Le volume %1 reste attaché à %2, après %3 tentatives.</translation>
    </message>
    <message>
        <source>Unmount it in the guest, or stop the server, then run again. If the server is gone, the cloud&apos;s operator must remove the attachment.</source>
        <translation>Démontez-le dans le système invité, ou arrêtez le serveur, puis relancez. Si le serveur a disparu, l’opérateur du cloud doit retirer l’attachement.</translation>
    </message>
    <message>
        <source>detached; Nova still lists it</source>
        <translation>détaché&#xa0;; Nova le liste encore</translation>
    </message>
    <message>
        <source>Cinder has freed the volume %1, but Nova still lists it on %2.</source>
        <translation>Cinder a libéré le volume %1, mais Nova le liste encore sur %2.</translation>
    </message>
    <message>
        <source>Run again. If it stays so, ask the cloud&apos;s operator to clear the attachment.</source>
        <translation>Relancez. Si cela persiste, demandez à l’opérateur du cloud de retirer l’attachement.</translation>
    </message>
    <message>
        <source>The load balancer %1 is in ERROR, so nothing on it can change.</source>
        <translation>Le répartiteur de charge %1 est en ERROR&#xa0;; rien ne peut y être modifié.</translation>
    </message>
    <message>
        <source>Ask the cloud&apos;s operator for a failover, or build it anew with --replace.</source>
        <translation>Demandez un failover à l’opérateur du cloud, ou recréez-le avec --replace.</translation>
    </message>
    <message>
        <source>waiting for its turn: the load balancer is %1</source>
        <translation>attend son tour&#xa0;: le répartiteur de charge est %1</translation>
    </message>
    <message>
        <source>Another change to the load balancer came first</source>
        <translation>Un autre changement du répartiteur de charge est passé avant</translation>
    </message>
    <message>
        <source>waiting for its turn on the load balancer</source>
        <translation>attend son tour sur le répartiteur de charge</translation>
    </message>
    <message>
        <source>It has listeners or pools that this stack does not delete. Delete them, or set &quot;keep: true&quot; on the load balancer.</source>
        <translation>Il a des listeners ou des pools que cette stack ne supprime pas. Supprimez-les, ou mettez «&#xa0;keep: true&#xa0;» sur le répartiteur de charge.</translation>
    </message>
    <message>
        <source>Log in with a password: a restricted application credential may not make another.</source>
        <translation>Connectez-vous par mot de passe&#xa0;: un identifiant d’application restreint ne peut pas en créer un autre.</translation>
    </message>
    <message>
        <source>Your credentials need different names, even in different projects. Give this one another &quot;name&quot;.</source>
        <translation>Vos identifiants doivent avoir des noms distincts, même d’un projet à l’autre. Donnez un autre «&#xa0;name&#xa0;» à celui-ci.</translation>
    </message>
    <message numerus="yes">
        <source>The zone %1 has %n record set(s) that this stack does not delete: %2.</source>
        <translation>
            <numerusform>La zone %1 a %n jeu d’enregistrements que cette stack ne supprime pas&#xa0;: %2.</numerusform>
            <numerusform>La zone %1 a %n jeux d’enregistrements que cette stack ne supprime pas&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the zone.</source>
        <translation>La supprimer les emporterait. Supprimez-les, ou mettez «&#xa0;keep: true&#xa0;» sur la zone.</translation>
    </message>
    <message>
        <source>%1 is there already. Take it over with &quot;adopt&quot;, or use another name.</source>
        <translation>%1 existe déjà. Reprenez-le avec «&#xa0;adopt&#xa0;», ou utilisez un autre nom.</translation>
    </message>
    <message>
        <source>The reply names no ID</source>
        <translation>La réponse ne contient pas d’ID</translation>
    </message>
    <message>
        <source>Check what stands between you and the cloud, then apply again.</source>
        <translation>Vérifiez les intermédiaires entre vous et le cloud, puis réappliquez.</translation>
    </message>
    <message>
        <source>Stopped on request.</source>
        <translation>Arrêté sur demande.</translation>
    </message>
    <message>
        <source>Run it again to go on from here.</source>
        <translation>Relancez pour reprendre ici.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>uploading: %1% of %2</source>
        <translation>envoi&#xa0;: %1&#xa0;% de %2</translation>
    </message>
    <message>
        <source>The image %1 does not hold what %2 did at the time of the plan.</source>
        <translation>L’image %1 ne contient pas ce que contenait %2 au moment du plan.</translation>
    </message>
    <message>
        <source>Nothing was built from it. Plan again when the file has stopped changing.</source>
        <translation>Rien n’a été créé à partir d’elle. Replanifiez quand le fichier ne changera plus.</translation>
    </message>
    <message>
        <source>Glance takes the data of %1, but does not keep it.</source>
        <translation>Glance accepte les données de %1, mais ne les conserve pas.</translation>
    </message>
    <message>
        <source>Show this to the cloud&apos;s operator.</source>
        <translation>Montrez ceci à l’opérateur du cloud.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>«&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>Check that its download or build has finished.</source>
        <translation>Vérifiez que son téléchargement ou sa génération a bien abouti.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>%1, made %2</source>
        <translation>%1, créé le %2</translation>
    </message>
    <message>
        <source>The cloud has %1 of the kind %2 that match &quot;%3&quot;.</source>
        <translation>Le cloud a %1 objets de type %2 qui correspondent à «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Write the ID of the one that you mean:
%1</source>
        <translation>Écrivez l’ID de celui que vous voulez&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Check the name, and that this is the cloud and project that you mean.</source>
        <translation>Vérifiez le nom, et qu’il s’agit du bon cloud et du bon projet.</translation>
    </message>
    <message>
        <source>The cloud has no %1 &quot;%2&quot;.</source>
        <translation>Le cloud n’a pas d’objet %1 «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Port %1 holds %2</source>
        <translation>Le port %1 occupe %2</translation>
    </message>
    <message>
        <source>, for %1 %2</source>
        <translation>, pour %1 %2</translation>
    </message>
    <message>
        <source>, and is this stack&apos;s %1.</source>
        <translation>, et correspond à %1 dans cette stack.</translation>
    </message>
    <message>
        <source>, and is not part of this stack.</source>
        <translation>, et ne fait pas partie de cette stack.</translation>
    </message>
    <message>
        <source>The network %1 has subnets that this stack does not delete: %2.</source>
        <translation>Le réseau %1 a des sous-réseaux que cette stack ne supprime pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Deleting it would take them along. Delete them, or set &quot;keep: true&quot; on the network.</source>
        <translation>Le supprimer les emporterait. Supprimez-les, ou mettez «&#xa0;keep: true&#xa0;» sur le réseau.</translation>
    </message>
    <message>
        <source>Find what uses it, perhaps in another project, and remove that; then run again.</source>
        <translation>Trouvez ce qui l’utilise, peut-être dans un autre projet, retirez-le, puis relancez.</translation>
    </message>
    <message>
        <source>Nothing of that was touched. Delete or move it, then run again.</source>
        <translation>Rien de cela n’a été touché. Supprimez-le ou déplacez-le, puis relancez.</translation>
    </message>
    <message>
        <source>A floating address or a route that this stack does not delete still needs it. Release that, then run again.</source>
        <translation>Une adresse flottante ou une route que cette stack ne supprime pas en a encore besoin. Libérez-la, puis relancez.</translation>
    </message>
    <message>
        <source>%1 leads to the port %2, and this stack did not make it.</source>
        <translation>%1 est associée au port %2, que cette stack n’a pas créé.</translation>
    </message>
    <message>
        <source>It is not taken away. Disassociate it first, or use another address.</source>
        <translation>Elle ne lui est pas retirée. Dissociez-la d’abord, ou utilisez une autre adresse.</translation>
    </message>
    <message>
        <source>Add a router that has the port&apos;s subnet in &quot;subnets&quot; and the address&apos;s pool as its &quot;external_network&quot;.</source>
        <translation>Ajoutez un routeur ayant le sous-réseau du port dans «&#xa0;subnets&#xa0;» et le pool de l’adresse comme «&#xa0;external_network&#xa0;».</translation>
    </message>
    <message>
        <source>The quotas of %1 could not be read, and were taken as unlimited.</source>
        <translation>Les quotas de %1 n’ont pas pu être lus, et sont supposés illimités.</translation>
    </message>
    <message>
        <source>It gave no answer within %1.</source>
        <translation>Aucune réponse en %1.</translation>
    </message>
    <message>
        <source>%1 accepted the request, but its reply names no ID.</source>
        <translation>%1 a accepté la requête, mais sa réponse ne contient pas d’ID.</translation>
    </message>
    <message>
        <source>The cloud could not delete the %1 %2, which is now in %3. %4</source>
        <translation>Le cloud n’a pas pu supprimer l’objet %1 %2, maintenant à l’état %3. %4</translation>
    </message>
    <message>
        <source>Try again. If it stays so, the cloud&apos;s operator must reset it.</source>
        <translation>Réessayez. Si cela persiste, l’opérateur du cloud doit le réinitialiser.</translation>
    </message>
    <message>
        <source>The %1 %2 was deleted by someone else during this run.</source>
        <translation>L’objet %1 %2 a été supprimé par un tiers pendant cette exécution.</translation>
    </message>
    <message>
        <source>Apply again to build it anew.</source>
        <translation>Réappliquez pour le recréer.</translation>
    </message>
    <message>
        <source>The %1 ended in %2.</source>
        <translation>L’objet %1 a fini à l’état %2.</translation>
    </message>
    <message>
        <source>The %1 ended in %2: %3</source>
        <translation>L’objet %1 a fini à l’état %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>It is left in the cloud as %1. Mend the cause and plan again; the plan says what becomes of it.</source>
        <translation>Il reste dans le cloud sous %1. Corrigez la cause et replanifiez&#xa0;; le plan dira ce qu’il devient.</translation>
    </message>
    <message>
        <source>The next hop must be on one of the router&apos;s subnets, and not be the router&apos;s own address.</source>
        <translation>Le prochain saut doit être sur un sous-réseau du routeur, sans être l’adresse du routeur lui-même.</translation>
    </message>
    <message>
        <source>its boot volume is %1</source>
        <translation>son volume de démarrage est %1</translation>
    </message>
    <message>
        <source>attaching a port</source>
        <translation>attachement d’un port</translation>
    </message>
    <message>
        <source>detaching a port</source>
        <translation>détachement d’un port</translation>
    </message>
    <message>
        <source>The server %1 has not finished changing its ports after %2.</source>
        <translation>Le serveur %1 n’a pas fini de changer ses ports après %2.</translation>
    </message>
    <message>
        <source>Check that the guest supports hot-plugging, then apply again.</source>
        <translation>Vérifiez que le système invité gère le branchement à chaud, puis réappliquez.</translation>
    </message>
    <message>
        <source>Nova accepted the %1 of %2, but the server still has its old %3.</source>
        <translation>Nova a accepté l’opération %1 sur %2, mais le champ %3 du serveur n’a pas changé.</translation>
    </message>
    <message>
        <source>Often no host has room. The cause is in: openstack server event list %1</source>
        <translation>Souvent, aucun hôte n’a de place. Pour la cause&#xa0;: openstack server event list %1</translation>
    </message>
    <message>
        <source>The server %1 should be %2, but is %3.</source>
        <translation>Le serveur %1 devrait être %2, mais est %3.</translation>
    </message>
    <message>
        <source>The cause is in: openstack server event list %1</source>
        <translation>Pour la cause&#xa0;: openstack server event list %1</translation>
    </message>
    <message>
        <source>waking the server, which is %1</source>
        <translation>réveil du serveur, qui est %1</translation>
    </message>
    <message>
        <source>Cinder accepted the new size of %1, but the volume has not grown.</source>
        <translation>Cinder a accepté la nouvelle taille de %1, mais le volume n’a pas grandi.</translation>
    </message>
    <message>
        <source>The cause is in: openstack volume message list</source>
        <translation>Pour la cause&#xa0;: openstack volume message list</translation>
    </message>
    <message>
        <source>The volume %1 is attached to the server %2, and not by this stack.</source>
        <translation>Le volume %1 est attaché au serveur %2, mais pas par cette stack.</translation>
    </message>
    <message>
        <source>Nothing was touched. Detach it, then run again.</source>
        <translation>Rien n’a été touché. Détachez-le, puis relancez.</translation>
    </message>
    <message>
        <source>The volume %1 has snapshots that this run does not delete: %2.</source>
        <translation>Le volume %1 a des instantanés que cette exécution ne supprime pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing was touched. Delete them and run again, or set &quot;keep: true&quot; on the volume.</source>
        <translation>Rien n’a été touché. Supprimez-les et relancez, ou mettez «&#xa0;keep: true&#xa0;» sur le volume.</translation>
    </message>
    <message>
        <source>Run again to wait longer, or raise &quot;timeouts&quot; on the resource.</source>
        <translation>Relancez pour attendre encore, ou augmentez «&#xa0;timeouts&#xa0;» sur la ressource.</translation>
    </message>
    <message>
        <source>If it stays so, check that the guest has unmounted it, and ask the cloud&apos;s operator to look at its attachment and reset it: openstack volume set --state STATE %1</source>
        <translation>Si cela persiste, vérifiez que le système invité l’a démonté, et demandez à l’opérateur du cloud d’examiner son attachement et de le réinitialiser&#xa0;: openstack volume set --state STATE %1</translation>
    </message>
    <message>
        <source>The %1 %2 has been &quot;%3&quot; since %4 UTC. Gave up after %5.</source>
        <translation>L’objet %1 %2 est «&#xa0;%3&#xa0;» depuis %4 UTC. Abandon après %5.</translation>
    </message>
    <message>
        <source>%1; looking for what it may have made</source>
        <translation>%1&#xa0;; recherche de ce qui a pu être créé</translation>
    </message>
    <message>
        <source>A twin of %1 could not be deleted. %2</source>
        <translation>Un doublon de %1 n’a pas pu être supprimé. %2</translation>
    </message>
    <message>
        <source>The next plan offers to delete it.</source>
        <translation>Le prochain plan proposera de le supprimer.</translation>
    </message>
    <message>
        <source>There is no %1 to upload.</source>
        <translation>%1 est introuvable et ne peut pas être envoyé.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file.</source>
        <translation>Vérifiez le chemin, relatif au fichier de stack.</translation>
    </message>
    <message>
        <source>Its &quot;on_destroy&quot; steps hold a secret that is locked.</source>
        <translation>Ses étapes «&#xa0;on_destroy&#xa0;» contiennent un secret verrouillé.</translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE. To do without them, write &quot;on_destroy: []&quot;.</source>
        <translation>Déverrouillez le trousseau ou définissez STACKWRIGHT_PASSPHRASE. Pour vous en passer, écrivez «&#xa0;on_destroy: []&#xa0;».</translation>
    </message>
    <message>
        <source>These are the steps of the last apply. The resource&apos;s block can put others without expressions in their place, such as &quot;on_destroy: []&quot;, or set &quot;keep: true&quot; for a destroy.</source>
        <translation>Ce sont les étapes du dernier déploiement. Le bloc de la ressource peut les remplacer par d’autres, sans expressions, comme «&#xa0;on_destroy: []&#xa0;», ou mettre «&#xa0;keep: true&#xa0;» pour une destruction.</translation>
    </message>
    <message>
        <source>To leave the machine as it is, set &quot;keep: true&quot; on this resource and destroy.</source>
        <translation>Pour laisser la machine telle quelle, mettez «&#xa0;keep: true&#xa0;» sur cette ressource, puis détruisez.</translation>
    </message>
    <message>
        <source>%1 is not there.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>Plan again.</source>
        <translation>Replanifiez.</translation>
    </message>
    <message>
        <source>%1 is gone or was never reached, so of its &quot;on_destroy&quot; steps only local ones ran.</source>
        <translation>%1 a disparu ou n’a jamais été joint&#xa0;; seules ses étapes «&#xa0;on_destroy&#xa0;» locales ont été exécutées.</translation>
    </message>
    <message>
        <source>Nothing is left to do on it.</source>
        <translation>Il n’y reste rien à faire.</translation>
    </message>
    <message>
        <source>not run: %1</source>
        <translation>non exécuté&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is adopted, but has no mark yet. %2</source>
        <translation>%1 est adopté, mais pas encore marqué. %2</translation>
    </message>
    <message>
        <source>Until it has, &quot;state recover&quot; would not find it. The next apply tries again.</source>
        <translation>D’ici là, «&#xa0;state recover&#xa0;» ne le trouverait pas. Le prochain déploiement réessaiera.</translation>
    </message>
    <message>
        <source>%1, which %2 needs.</source>
        <translation>%1, dont %2 a besoin.</translation>
    </message>
    <message>
        <source>Remove the resource, or switch it off here with &quot;enabled&quot;.</source>
        <translation>Retirez la ressource, ou désactivez-la ici avec «&#xa0;enabled&#xa0;».</translation>
    </message>
    <message>
        <source>%1; attempt %2 in %3</source>
        <translation>%1&#xa0;; tentative %2 dans %3</translation>
    </message>
    <message>
        <source>because %1 failed</source>
        <translation>car %1 a échoué</translation>
    </message>
    <message>
        <source>the next run goes on from here</source>
        <translation>la prochaine exécution reprend ici</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>non démarré</translation>
    </message>
    <message>
        <source>for Resume</source>
        <translation>de la reprise</translation>
    </message>
    <message>
        <source>for its turn</source>
        <translation>de son tour</translation>
    </message>
    <message>
        <source>for %1 and others</source>
        <translation>de %1 et d’autres</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Reading the quotas</source>
        <translation>Lecture des quotas</translation>
    </message>
    <message>
        <source>%1: this plan would take the project from %2 to %3, but its quota is %4.</source>
        <translation>%1&#xa0;: ce plan ferait passer le projet de %2 à %3, mais son quota est de %4.</translation>
    </message>
    <message>
        <source>Apply changes nothing until it fits. Ask for less, delete something, or have the quota &quot;%1&quot; raised; then plan again.</source>
        <translation>Rien n’est appliqué tant que le quota est dépassé. Demandez moins, supprimez quelque chose ou faites relever le quota «&#xa0;%1&#xa0;», puis replanifiez.</translation>
    </message>
    <message>
        <source>Looking up names</source>
        <translation>Recherche des noms</translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1</source>
        <translation>Une simulation nécessite un dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Check its permissions and free space.</source>
        <translation>Vérifiez ses droits et l’espace libre.</translation>
    </message>
    <message>
        <source>deleting its %1</source>
        <translation>suppression de son élément %1</translation>
    </message>
    <message>
        <source>deleting the old one</source>
        <translation>suppression de l’ancien</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>suppression</translation>
    </message>
    <message>
        <source>creating</source>
        <translation>création</translation>
    </message>
    <message>
        <source>creating its %1</source>
        <translation>création de son élément %1</translation>
    </message>
    <message>
        <source>updating</source>
        <translation>modification</translation>
    </message>
    <message>
        <source>updating its %1</source>
        <translation>modification de son élément %1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>non exécuté</translation>
    </message>
    <message>
        <source>saving a copy first</source>
        <translation>copie préalable</translation>
    </message>
    <message>
        <source>%1 was gone before it could be copied.</source>
        <translation>%1 a disparu avant d’avoir pu être copié.</translation>
    </message>
    <message>
        <source>The data of %1 is saved in the %2 &quot;%3&quot; (%4).</source>
        <translation>Les données de %1 sont sauvegardées dans l’objet %2 «&#xa0;%3&#xa0;» (%4).</translation>
    </message>
    <message>
        <source>It is no part of the stack. Delete it when it is no longer needed.</source>
        <translation>Il ne fait pas partie de la stack. Supprimez-le quand il ne servira plus.</translation>
    </message>
    <message>
        <source>it did not appear</source>
        <translation>elle n’est pas apparue</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; after %3</source>
        <translation>%1 est «&#xa0;%2&#xa0;» après %3</translation>
    </message>
    <message>
        <source>saving a copy first: %1</source>
        <translation>copie préalable&#xa0;: %1</translation>
    </message>
    <message>
        <source>the cloud gave up on it</source>
        <translation>le cloud l’a abandonnée</translation>
    </message>
    <message>
        <source>The copy &quot;%1&quot; could not be made: %2.</source>
        <translation>La copie «&#xa0;%1&#xa0;» n’a pas pu être faite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No copy was saved, so its data was left as it is.</source>
        <translation>Aucune copie n’a été faite&#xa0;; ses données sont donc restées intactes.</translation>
    </message>
    <message>
        <source>This is not a plan that this release can read.</source>
        <translation>Ce n’est pas un plan lisible par cette version.</translation>
    </message>
    <message>
        <source>Make one with: stackwright plan FILE --out PLAN</source>
        <translation>Créez-en un avec&#xa0;: stackwright plan FILE --out PLAN</translation>
    </message>
    <message>
        <source>The plan cannot be written: %1.</source>
        <translation>Impossible d’écrire le plan&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose another path.</source>
        <translation>Choisissez un autre chemin.</translation>
    </message>
    <message>
        <source>it was made for another stack or project</source>
        <translation>il a été fait pour une autre stack ou un autre projet</translation>
    </message>
    <message>
        <source>the stack file, or a file that it reads, has changed</source>
        <translation>le fichier de stack, ou un fichier qu’il lit, a changé</translation>
    </message>
    <message>
        <source>another run has changed the state</source>
        <translation>une autre exécution a modifié l’état</translation>
    </message>
    <message>
        <source>the cloud has changed, and %1 now needs something else</source>
        <translation>le cloud a changé, et %1 demande maintenant autre chose</translation>
    </message>
    <message>
        <source>The plan is out of date: %1.</source>
        <translation>Le plan est périmé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Plan again.</source>
        <translation>Rien n’a été modifié. Replanifiez.</translation>
    </message>
    <message>
        <source>The stack&apos;s name and cloud cannot depend on a resource.</source>
        <translation>Le nom et le cloud de la stack ne peuvent pas dépendre d’une ressource.</translation>
    </message>
    <message>
        <source>Use variables and locals.</source>
        <translation>Utilisez des variables et des valeurs locales.</translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; was built from another file, %2.</source>
        <translation>La stack «&#xa0;%1&#xa0;» a été construite depuis un autre fichier, %2.</translation>
    </message>
    <message>
        <source>Give this stack another name. If this file is to replace that one, confirm with --take-over.</source>
        <translation>Donnez un autre nom à cette stack. Si ce fichier doit remplacer l’autre, confirmez avec --take-over.</translation>
    </message>
    <message>
        <source>This file has built the stack &quot;%1&quot; here, and now names &quot;%2&quot;.</source>
        <translation>Ce fichier a construit ici la stack «&#xa0;%1&#xa0;», et indique maintenant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The new name is a second stack; the first stays as it is. If that is not meant, change the name back.</source>
        <translation>Le nouveau nom crée une seconde stack&#xa0;; la première reste telle quelle. Si ce n’est pas voulu, remettez l’ancien nom.</translation>
    </message>
    <message>
        <source>So far this stack has been built in the project %1 at %2 %3.</source>
        <translation>Jusqu’ici, cette stack a été construite dans le projet %1 sur %2 %3.</translation>
    </message>
    <message>
        <source>Here it starts from nothing; the other stays as it is. If that is not meant, check --cloud and OS_CLOUD.</source>
        <translation>Ici elle part de zéro&#xa0;; l’autre reste telle quelle. Si ce n’est pas voulu, vérifiez --cloud et OS_CLOUD.</translation>
    </message>
    <message>
        <source>no cloud</source>
        <translation>aucun cloud</translation>
    </message>
    <message>
        <source>&quot;%1&quot; turns out to need a replacement, which the plan did not include.</source>
        <translation>«&#xa0;%1&#xa0;» nécessite finalement un remplacement, que le plan ne prévoyait pas.</translation>
    </message>
    <message>
        <source>It was left as it is. Plan again to review that.</source>
        <translation>L’objet est resté tel quel. Replanifiez pour examiner cela.</translation>
    </message>
    <message>
        <source>A step turns out to be a local command, which the plan did not show.</source>
        <translation>Une étape se révèle être une commande locale, que le plan ne montrait pas.</translation>
    </message>
    <message>
        <source>Nothing was run. Plan again to review it.</source>
        <translation>Rien n’a été exécuté. Replanifiez pour l’examiner.</translation>
    </message>
    <message>
        <source>Some of its values could not be worked out.</source>
        <translation>Certaines de ses valeurs n’ont pas pu être calculées.</translation>
    </message>
    <message>
        <source>Mend what is reported with this, and plan again.</source>
        <translation>Corrigez les problèmes signalés avec celui-ci, puis replanifiez.</translation>
    </message>
    <message>
        <source>This plan was made with another value of %1.</source>
        <translation>Ce plan a été fait avec une autre valeur de %1.</translation>
    </message>
    <message>
        <source>A saved plan brings its own values: leave the option out, or plan again.</source>
        <translation>Un plan enregistré a ses propres valeurs&#xa0;: omettez l’option, ou replanifiez.</translation>
    </message>
    <message>
        <source>--target, --exclude or --replace</source>
        <translation>--target, --exclude ou --replace</translation>
    </message>
    <message>
        <source>There is no plan.</source>
        <translation>Il n’y a pas de plan.</translation>
    </message>
    <message>
        <source>Plan first.</source>
        <translation>Planifiez d’abord.</translation>
    </message>
    <message>
        <source>%1; trying again in %2</source>
        <translation>%1&#xa0;; nouvel essai dans %2</translation>
    </message>
    <message>
        <source>Logging in to %1</source>
        <translation>Connexion à %1</translation>
    </message>
    <message>
        <source>Looking for what an interrupted run has made</source>
        <translation>Recherche de ce qu’a créé une exécution interrompue</translation>
    </message>
    <message>
        <source>Reading what the cloud holds</source>
        <translation>Lecture du contenu du cloud</translation>
    </message>
    <message>
        <source>the state whose key opens it is not here</source>
        <translation>l’état dont la clé l’ouvre n’est pas ici</translation>
    </message>
    <message>
        <source>the run was interrupted, so its outcome is unknown</source>
        <translation>l’exécution a été interrompue, le résultat est donc inconnu</translation>
    </message>
    <message>
        <source>the run was interrupted</source>
        <translation>l’exécution a été interrompue</translation>
    </message>
    <message>
        <source>That run is no longer in the history.</source>
        <translation>Cette exécution n’est plus dans l’historique.</translation>
    </message>
    <message>
        <source>Only the latest runs are kept. Choose another.</source>
        <translation>Seules les dernières exécutions sont conservées. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>The record of that run is damaged.</source>
        <translation>L’enregistrement de cette exécution est endommagé.</translation>
    </message>
    <message>
        <source>The stack&apos;s state is not affected. Choose another run.</source>
        <translation>L’état de la stack n’est pas affecté. Choisissez une autre exécution.</translation>
    </message>
    <message numerus="yes">
        <source>(%n characters)</source>
        <translation>
            <numerusform>(%n caractère)</numerusform>
            <numerusform>(%n caractères)</numerusform>
        </translation>
    </message>
    <message>
        <source>The history of runs was not brought up to date. %1</source>
        <translation>L’historique des exécutions n’a pas été mis à jour. %1</translation>
    </message>
    <message>
        <source>The run itself is not affected. Check the state folder&apos;s permissions and free space.</source>
        <translation>L’exécution elle-même n’est pas affectée. Vérifiez les droits du dossier d’état et l’espace libre.</translation>
    </message>
    <message>
        <source>The certificate for %1 cannot be made: %2.</source>
        <translation>Impossible de créer le certificat de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>its authority cannot be read</source>
        <translation>son autorité est illisible</translation>
    </message>
    <message>
        <source>To start with a new authority, apply once without &quot;tls_port&quot;.</source>
        <translation>Pour repartir d’une nouvelle autorité, appliquez une fois sans «&#xa0;tls_port&#xa0;».</translation>
    </message>
    <message>
        <source>The machine %1 under &quot;%2&quot; no longer exists.</source>
        <translation>La machine %1 sous «&#xa0;%2&#xa0;» n’existe plus.</translation>
    </message>
    <message>
        <source>Plan and apply again.</source>
        <translation>Replanifiez et réappliquez.</translation>
    </message>
    <message>
        <source>the Kubernetes API to answer</source>
        <translation>réponse de l’API Kubernetes</translation>
    </message>
    <message>
        <source>checking that the nodes are Ready</source>
        <translation>vérification que les nœuds sont Ready</translation>
    </message>
    <message>
        <source>node %1 (%2) to be Ready</source>
        <translation>passage du nœud %1 (%2) à Ready</translation>
    </message>
    <message>
        <source>applying the pod network</source>
        <translation>application du réseau des pods</translation>
    </message>
    <message>
        <source>applying the OpenStack cloud provider</source>
        <translation>application du cloud provider OpenStack</translation>
    </message>
    <message>
        <source>joining the control plane</source>
        <translation>entrée dans le plan de contrôle</translation>
    </message>
    <message>
        <source>joining the cluster</source>
        <translation>entrée dans le cluster</translation>
    </message>
    <message>
        <source>letting new nodes in</source>
        <translation>admission des nouveaux nœuds</translation>
    </message>
    <message>
        <source>kubeadm on %1 printed no command to join with.</source>
        <translation>kubeadm sur %1 n’a affiché aucune commande pour rejoindre le cluster.</translation>
    </message>
    <message>
        <source>Try &quot;kubeadm token create --print-join-command&quot; there.</source>
        <translation>Essayez-y «&#xa0;kubeadm token create --print-join-command&#xa0;».</translation>
    </message>
    <message>
        <source>resetting the node</source>
        <translation>réinitialisation du nœud</translation>
    </message>
    <message>
        <source>%1 is out of the cluster, but was not reset. %2</source>
        <translation>%1 est sorti du cluster, mais n’a pas été réinitialisé. %2</translation>
    </message>
    <message>
        <source>Run &quot;kubeadm reset&quot; there, or it joins again when it starts.</source>
        <translation>Lancez-y «&#xa0;kubeadm reset&#xa0;», sinon il rejoindra le cluster à son démarrage.</translation>
    </message>
    <message>
        <source>draining node %1</source>
        <translation>drainage du nœud %1</translation>
    </message>
    <message>
        <source>etcd to let go of %1</source>
        <translation>retrait de %1 par etcd</translation>
    </message>
    <message>
        <source>the cluster to let go of node %1</source>
        <translation>retrait du nœud %1 par le cluster</translation>
    </message>
    <message>
        <source>installing Kubernetes %1</source>
        <translation>installation de Kubernetes %1</translation>
    </message>
    <message>
        <source>starting the control plane</source>
        <translation>démarrage du plan de contrôle</translation>
    </message>
    <message>
        <source>upgrading to Kubernetes %1</source>
        <translation>mise à niveau vers Kubernetes %1</translation>
    </message>
    <message>
        <source>taking on new settings</source>
        <translation>prise en compte des nouveaux paramètres</translation>
    </message>
    <message>
        <source>kubelet to answer</source>
        <translation>réponse de kubelet</translation>
    </message>
    <message>
        <source>giving the API a certificate for its new addresses</source>
        <translation>émission d’un certificat pour les nouvelles adresses de l’API</translation>
    </message>
    <message>
        <source>The new %1 of %2 does not reach the nodes that it has.</source>
        <translation>La nouvelle valeur de %1 pour %2 n’atteint pas ses nœuds actuels.</translation>
    </message>
    <message>
        <source>kubeadm reads it only as a node enters the cluster. Take a node out and add it again to use it.</source>
        <translation>kubeadm ne la lit qu’à l’entrée d’un nœud dans le cluster. Retirez un nœud puis rajoutez-le pour l’appliquer.</translation>
    </message>
    <message>
        <source>The upgrade of %1 to %2 is not finished. Nothing was changed.</source>
        <translation>La mise à niveau de %1 vers %2 n’est pas terminée. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Apply &quot;version: 1.%1&quot; first.</source>
        <translation>Appliquez d’abord «&#xa0;version: 1.%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 runs Kubernetes %2 and cannot go to %3. Nothing was changed.</source>
        <translation>%1 exécute Kubernetes %2 et ne peut pas passer à %3. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Upgrade one minor version at a time: apply &quot;version: 1.%1&quot; first.</source>
        <translation>Montez d’une version mineure à la fois&#xa0;: appliquez d’abord «&#xa0;version: 1.%1&#xa0;».</translation>
    </message>
    <message>
        <source>kubeadm does not downgrade. Put the version back, or destroy the cluster and build it anew.</source>
        <translation>kubeadm ne revient pas en arrière. Remettez la version, ou détruisez le cluster et reconstruisez-le.</translation>
    </message>
    <message>
        <source>%1 does not run systemd, which a Docker host needs.</source>
        <translation>%1 n’utilise pas systemd, nécessaire à un hôte Docker.</translation>
    </message>
    <message>
        <source>Use another image, or install Docker with a provision.</source>
        <translation>Utilisez une autre image, ou installez Docker par un provisionnement.</translation>
    </message>
    <message>
        <source>%1 has Docker as a snap, which cannot be set up from here.</source>
        <translation>%1 a Docker en snap, qui ne peut pas être configuré d’ici.</translation>
    </message>
    <message>
        <source>Remove the snap, and apply again.</source>
        <translation>Retirez le snap, puis réappliquez.</translation>
    </message>
    <message>
        <source>%1 has neither apt nor dnf.</source>
        <translation>%1 n’a ni apt ni dnf.</translation>
    </message>
    <message>
        <source>Give &quot;install_url&quot;, or install Docker there first.</source>
        <translation>Indiquez «&#xa0;install_url&#xa0;», ou installez-y d’abord Docker.</translation>
    </message>
    <message>
        <source>looking for Docker</source>
        <translation>recherche de Docker</translation>
    </message>
    <message>
        <source>installing Docker</source>
        <translation>installation de Docker</translation>
    </message>
    <message>
        <source>%1 has Docker already, so &quot;install_url&quot; was not run.</source>
        <translation>%1 a déjà Docker&#xa0;; «&#xa0;install_url&#xa0;» n’a donc pas été exécuté.</translation>
    </message>
    <message>
        <source>It runs when it changes, or when Docker is missing.</source>
        <translation>Il s’exécute quand il change, ou quand Docker est absent.</translation>
    </message>
    <message>
        <source>The installation on %1 ended well, but left no %2.</source>
        <translation>L’installation sur %1 a réussi, mais %2 manque.</translation>
    </message>
    <message>
        <source>Read its output. A script from &quot;install_url&quot; must install the daemon, the client and the service.</source>
        <translation>Lisez sa sortie. Le script de «&#xa0;install_url&#xa0;» doit installer le démon, le client et le service.</translation>
    </message>
    <message>
        <source>the Docker daemon</source>
        <translation>le démon Docker</translation>
    </message>
    <message>
        <source>writing Docker&apos;s settings</source>
        <translation>écriture des paramètres de Docker</translation>
    </message>
    <message>
        <source>putting Docker&apos;s former settings back</source>
        <translation>restauration des anciens paramètres de Docker</translation>
    </message>
    <message>
        <source>Docker on %1 does not start with the new settings. It runs again with those it had.</source>
        <translation>Docker sur %1 ne démarre pas avec les nouveaux paramètres. Il tourne de nouveau avec les anciens.</translation>
    </message>
    <message>
        <source>The host of %1 no longer exists.</source>
        <translation>L’hôte de %1 n’existe plus.</translation>
    </message>
    <message>
        <source>closing Docker&apos;s TLS port</source>
        <translation>fermeture du port TLS de Docker</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>son dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Choisissez un dossier accessible en écriture.</translation>
    </message>
    <message>
        <source>The certificates of %1 cannot be read from the state.</source>
        <translation>Impossible de lire les certificats de %1 dans l’état.</translation>
    </message>
    <message>
        <source>Unlock the keychain or set STACKWRIGHT_PASSPHRASE, then try again.</source>
        <translation>Déverrouillez le trousseau ou définissez STACKWRIGHT_PASSPHRASE, puis réessayez.</translation>
    </message>
    <message>
        <source>No Docker host of this stack listens for TLS.</source>
        <translation>Aucun hôte Docker de cette stack n’écoute en TLS.</translation>
    </message>
    <message>
        <source>Give a docker_host &quot;tls_port: 2376&quot;, and apply.</source>
        <translation>Ajoutez «&#xa0;tls_port: 2376&#xa0;» à un docker_host, puis appliquez.</translation>
    </message>
    <message>
        <source>%1 on %2 is not a JSON object: %3.</source>
        <translation>%1 sur %2 n’est pas un objet JSON&#xa0;: %3.</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>c’est une liste</translation>
    </message>
    <message>
        <source>Mend or remove that file. It has been left as it is.</source>
        <translation>Corrigez ou supprimez ce fichier. Il est resté tel quel.</translation>
    </message>
    <message>
        <source>Docker on %1 was set up to listen on TCP without checking its clients.</source>
        <translation>Docker sur %1 était configuré pour écouter en TCP sans vérifier ses clients.</translation>
    </message>
    <message>
        <source>Whoever reaches that port is root there. Take that setting out, and use &quot;tls_port&quot;.</source>
        <translation>Quiconque atteint ce port y est root. Retirez ce paramètre, et utilisez «&#xa0;tls_port&#xa0;».</translation>
    </message>
    <message>
        <source>On %1, %2 already says where or how Docker listens.</source>
        <translation>Sur %1, %2 définit déjà où ou comment Docker écoute.</translation>
    </message>
    <message>
        <source>Take its settings for hosts and TLS out, or leave out &quot;tls_port&quot;.</source>
        <translation>Retirez-en les paramètres hosts et TLS, ou omettez «&#xa0;tls_port&#xa0;».</translation>
    </message>
    <message>
        <source>The control plane of %1 has no floating address, so its kubeconfig works only where %2 can be reached.</source>
        <translation>Le plan de contrôle de %1 n’a pas d’adresse flottante&#xa0;; son kubeconfig ne fonctionne que là où %2 est joignable.</translation>
    </message>
    <message>
        <source>Give a control-plane node a floating_ip, or set &quot;api_address&quot;.</source>
        <translation>Donnez une floating_ip à un nœud du plan de contrôle, ou définissez «&#xa0;api_address&#xa0;».</translation>
    </message>
    <message>
        <source>/etc/kubernetes/admin.conf of %1 is not as kubeadm writes it.</source>
        <translation>Le fichier /etc/kubernetes/admin.conf de %1 n’est pas tel que kubeadm l’écrit.</translation>
    </message>
    <message>
        <source>Move it away on the first control-plane node, and run &quot;kubeadm init phase kubeconfig admin&quot; there.</source>
        <translation>Mettez-le de côté sur le premier nœud du plan de contrôle, et lancez-y «&#xa0;kubeadm init phase kubeconfig admin&#xa0;».</translation>
    </message>
    <message>
        <source>checking the node</source>
        <translation>vérification du nœud</translation>
    </message>
    <message>
        <source>%1 does not run systemd.</source>
        <translation>%1 n’utilise pas systemd.</translation>
    </message>
    <message>
        <source>Use an image such as Debian, Ubuntu or Fedora.</source>
        <translation>Utilisez une image comme Debian, Ubuntu ou Fedora.</translation>
    </message>
    <message>
        <source>%1 needs %2 CPUs and has %3.</source>
        <translation>%1 a besoin de %2 CPU et en a %3.</translation>
    </message>
    <message>
        <source>Give it a larger flavor.</source>
        <translation>Donnez-lui un gabarit plus grand.</translation>
    </message>
    <message>
        <source>%1 needs %2 MB of memory and has %3.</source>
        <translation>%1 a besoin de %2&#xa0;Mo de mémoire et en a %3.</translation>
    </message>
    <message>
        <source>%1 swaps to %2, and kubelet does not start with swap.</source>
        <translation>%1 a du swap sur %2, et kubelet ne démarre pas avec du swap.</translation>
    </message>
    <message>
        <source>Turn it off for good, or add &quot;kubeadm: {KubeletConfiguration: {failSwapOn: false}}&quot;.</source>
        <translation>Désactivez-le définitivement, ou ajoutez «&#xa0;kubeadm: {KubeletConfiguration: {failSwapOn: false}}&#xa0;».</translation>
    </message>
    <message>
        <source>The host name of %1, &quot;%2&quot;, cannot name a node.</source>
        <translation>Le nom d’hôte de %1, «&#xa0;%2&#xa0;», ne peut pas nommer un nœud.</translation>
    </message>
    <message>
        <source>Give it one of its own, of up to 63 letters, digits, &quot;-&quot; and &quot;.&quot;.</source>
        <translation>Donnez-lui son propre nom, d’au plus 63 lettres, chiffres, «&#xa0;-&#xa0;» et «&#xa0;.&#xa0;».</translation>
    </message>
    <message>
        <source>The address of %1, %2, is within %3, which the cluster gives to pods or services.</source>
        <translation>L’adresse de %1, %2, est dans %3, que le cluster réserve aux pods ou aux services.</translation>
    </message>
    <message>
        <source>Choose another &quot;cidr&quot; in &quot;pod_network&quot;, or another &quot;networking.serviceSubnet&quot; in ClusterConfiguration.</source>
        <translation>Choisissez un autre «&#xa0;cidr&#xa0;» dans «&#xa0;pod_network&#xa0;», ou un autre «&#xa0;networking.serviceSubnet&#xa0;» dans ClusterConfiguration.</translation>
    </message>
    <message>
        <source>%1 is in another Kubernetes cluster: it has %2.</source>
        <translation>%1 est dans un autre cluster Kubernetes&#xa0;: il a %2.</translation>
    </message>
    <message>
        <source>If that cluster can do without it, run &quot;kubeadm reset&quot; there, and apply again.</source>
        <translation>Si ce cluster peut s’en passer, lancez-y «&#xa0;kubeadm reset&#xa0;», puis réappliquez.</translation>
    </message>
    <message>
        <source>On %1, something listens on ports that Kubernetes needs: %2.</source>
        <translation>Sur %1, des ports nécessaires à Kubernetes sont déjà occupés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;ss -ltnp&quot; there shows what.</source>
        <translation>«&#xa0;ss -ltnp&#xa0;» y montre par quoi.</translation>
    </message>
    <message>
        <source>SELinux is enforcing on %1, and stays so.</source>
        <translation>SELinux est en mode enforcing sur %1, et le reste.</translation>
    </message>
    <message>
        <source>Some pod networks work only when it is permissive.</source>
        <translation>Certains réseaux de pods ne fonctionnent qu’en mode permissive.</translation>
    </message>
    <message>
        <source>firewalld runs on %1, and stays as it is.</source>
        <translation>firewalld tourne sur %1, et reste tel quel.</translation>
    </message>
    <message>
        <source>It must let the other nodes and the pods through.</source>
        <translation>Il doit laisser passer les autres nœuds et les pods.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same host name, &quot;%3&quot;.</source>
        <translation>%1 et %2 ont le même nom d’hôte, «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Nodes go by their host names, so give each its own.</source>
        <translation>Les nœuds sont désignés par leur nom d’hôte&#xa0;: donnez à chacun le sien.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same address, %3.</source>
        <translation>%1 et %2 ont la même adresse, %3.</translation>
    </message>
    <message>
        <source>List each machine once, and put all on networks that reach each other.</source>
        <translation>Listez chaque machine une seule fois, et mettez-les sur des réseaux qui communiquent.</translation>
    </message>
    <message>
        <source>No machine under &quot;control_plane&quot; holds the cluster any more.</source>
        <translation>Plus aucune machine sous «&#xa0;control_plane&#xa0;» ne porte le cluster.</translation>
    </message>
    <message>
        <source>Put one back that does. To build it anew, take the cluster out of the file, apply, and put it back.</source>
        <translation>Remettez-en une qui le porte. Pour le reconstruire, retirez le cluster du fichier, appliquez, puis remettez-le.</translation>
    </message>
    <message>
        <source>setting the labels and taints of node %1</source>
        <translation>pose des labels et taints du nœud %1</translation>
    </message>
    <message>
        <source>node %1 (%2) to take its labels and taints</source>
        <translation>prise en compte des labels et taints du nœud %1 (%2)</translation>
    </message>
    <message>
        <source>%1 told more about itself than can be read.</source>
        <translation>%1 a renvoyé plus d’informations qu’on ne peut en lire.</translation>
    </message>
    <message>
        <source>Look for a huge configuration file, or a login script that prints.</source>
        <translation>Cherchez un fichier de configuration énorme, ou un script de connexion qui affiche du texte.</translation>
    </message>
    <message>
        <source>checking %1</source>
        <translation>vérification&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to answer</source>
        <translation>%1 doit répondre</translation>
    </message>
    <message>
        <source>On %1, %2 does not start.</source>
        <translation>Sur %1, %2 ne démarre pas.</translation>
    </message>
    <message>
        <source>&quot;journalctl -u %1&quot; there has the whole story.</source>
        <translation>«&#xa0;journalctl -u %1&#xa0;» y donne tous les détails.</translation>
    </message>
    <message>
        <source>the swarm to let go of node %1</source>
        <translation>retrait du nœud %1 par le swarm</translation>
    </message>
    <message>
        <source>Docker to be a manager of the swarm</source>
        <translation>passage de Docker en manager du swarm</translation>
    </message>
    <message>
        <source>Docker to be a worker of the swarm</source>
        <translation>passage de Docker en worker du swarm</translation>
    </message>
    <message>
        <source>joining the swarm of %1</source>
        <translation>entrée dans le swarm de %1</translation>
    </message>
    <message>
        <source>Members of a swarm must reach each other on 2377/tcp, 7946/tcp, 7946/udp and 4789/udp.</source>
        <translation>Les membres d’un swarm doivent se joindre sur 2377/tcp, 7946/tcp, 7946/udp et 4789/udp.</translation>
    </message>
    <message>
        <source>%1 cannot become a %2: its swarm has no other manager.</source>
        <translation>%1 ne peut pas devenir %2&#xa0;: son swarm n’a pas d’autre manager.</translation>
    </message>
    <message>
        <source>Make another host a manager first, in an apply of its own.</source>
        <translation>Faites d’abord d’un autre hôte un manager, dans un déploiement à part.</translation>
    </message>
    <message>
        <source>changing its role in the swarm</source>
        <translation>changement de son rôle dans le swarm</translation>
    </message>
    <message>
        <source>Docker to find its swarm again</source>
        <translation>retour de Docker dans son swarm</translation>
    </message>
    <message>
        <source>%1 is in a swarm that this stack did not put it into.</source>
        <translation>%1 est dans un swarm où cette stack ne l’a pas mis.</translation>
    </message>
    <message>
        <source>To leave that one alone, take &quot;swarm&quot; out. Otherwise run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation>Pour ne pas y toucher, retirez «&#xa0;swarm&#xa0;». Sinon, lancez-y «&#xa0;docker swarm leave --force&#xa0;», puis réappliquez.</translation>
    </message>
    <message>
        <source>%1 is in another swarm than %2.</source>
        <translation>%1 n’est pas dans le même swarm que %2.</translation>
    </message>
    <message>
        <source>If it is to leave that one, run &quot;docker swarm leave --force&quot; there, and apply again.</source>
        <translation>S’il doit le quitter, lancez-y «&#xa0;docker swarm leave --force&#xa0;», puis réappliquez.</translation>
    </message>
    <message>
        <source>The swarm on %1 is in the state &quot;%2&quot;. %3</source>
        <translation>Le swarm sur %1 est à l’état «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Unlock or mend it there, or run &quot;docker swarm leave --force&quot;, and apply again.</source>
        <translation>Déverrouillez-le ou réparez-le sur place, ou lancez «&#xa0;docker swarm leave --force&#xa0;», puis réappliquez.</translation>
    </message>
    <message>
        <source>%1 has no swarm to join.</source>
        <translation>%1 n’a aucun swarm à rejoindre.</translation>
    </message>
    <message>
        <source>Give another docker_host the role &quot;manager&quot; in a swarm of the same name.</source>
        <translation>Donnez à un autre docker_host le rôle «&#xa0;manager&#xa0;» dans un swarm du même nom.</translation>
    </message>
    <message>
        <source>%1 has lost its swarm, and founds a new one.</source>
        <translation>%1 a perdu son swarm, et en crée un nouveau.</translation>
    </message>
    <message>
        <source>Its services are gone. A worker that this run leaves out joins with --rerun.</source>
        <translation>Ses services ont disparu. Un worker omis par cette exécution le rejoint avec --rerun.</translation>
    </message>
    <message>
        <source>founding the swarm</source>
        <translation>création du swarm</translation>
    </message>
    <message>
        <source>the swarm&apos;s ingress network to take the MTU</source>
        <translation>prise en compte de la MTU par le réseau ingress du swarm</translation>
    </message>
    <message>
        <source>leaving the swarm</source>
        <translation>sortie du swarm</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(aucun)</translation>
    </message>
    <message>
        <source>The cloud&apos;s console is not at an http or https address, so it was not opened.</source>
        <translation>La console du cloud n’est pas à une adresse http ou https&#xa0;; elle n’a donc pas été ouverte.</translation>
    </message>
    <message>
        <source>Use the cloud&apos;s dashboard, or tell its operator.</source>
        <translation>Utilisez le tableau de bord du cloud, ou prévenez son opérateur.</translation>
    </message>
    <message>
        <source>This cloud offers no web console.</source>
        <translation>Ce cloud n’offre pas de console web.</translation>
    </message>
    <message>
        <source>The console log shows what the server has written.</source>
        <translation>Le journal de console montre ce que le serveur a écrit.</translation>
    </message>
    <message>
        <source>It comes from the module &quot;%1&quot;. Edit its inputs or its file, or apply to put it back.</source>
        <translation>Cela vient du module «&#xa0;%1&#xa0;». Modifiez ses entrées ou son fichier, ou appliquez pour rétablir la valeur.</translation>
    </message>
    <message>
        <source>The members of &quot;%1&quot; share their text, so this would change them all. Edit the file, or apply to put it back.</source>
        <translation>Les membres de «&#xa0;%1&#xa0;» partagent leur texte&#xa0;: cela les changerait tous. Modifiez le fichier, ou appliquez pour rétablir la valeur.</translation>
    </message>
    <message>
        <source>The file computes this with an expression. Change what that reads, or apply to put it back.</source>
        <translation>Le fichier calcule ceci par une expression. Modifiez ce qu’elle lit, ou appliquez pour rétablir la valeur.</translation>
    </message>
    <message>
        <source>It is sensitive, so it is never written into the file. Change the variable, or apply to put it back.</source>
        <translation>La valeur est sensible et n’est donc jamais écrite dans le fichier. Modifiez la variable, ou appliquez pour la rétablir.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The server&apos;s own fields cannot say this. Edit its %1, or apply to put it back.</source>
        <translation>Les champs du serveur ne peuvent pas l’exprimer. Modifiez son champ %1, ou appliquez pour rétablir la valeur.</translation>
    </message>
    <message>
        <source>The cloud does not list what it uses now, so the file cannot name it.</source>
        <translation>Le cloud ne liste pas ce qui est utilisé à présent&#xa0;; le fichier ne peut donc pas le nommer.</translation>
    </message>
    <message>
        <source>(gone)</source>
        <translation>(disparu)</translation>
    </message>
    <message>
        <source>Its %1 was deleted. Edit its %2, or apply to make another.</source>
        <translation>Son élément %1 a été supprimé. Modifiez son champ %2, ou appliquez pour le recréer.</translation>
    </message>
    <message>
        <source>One entry stands for it and for others. Edit the file, or apply to put it back.</source>
        <translation>Une même entrée représente cet objet et d’autres. Modifiez le fichier, ou appliquez pour le rétablir.</translation>
    </message>
    <message>
        <source>%1 still needs %2. Edit the file, or apply to make it again.</source>
        <translation>%1 a encore besoin de %2. Modifiez le fichier, ou appliquez pour le recréer.</translation>
    </message>
    <message>
        <source>The server is gone from the cloud.</source>
        <translation>Le serveur a disparu du cloud.</translation>
    </message>
    <message>
        <source>Plan and apply to make it again.</source>
        <translation>Planifiez et appliquez pour le recréer.</translation>
    </message>
    <message>
        <source>The server is still at %1 after %2.</source>
        <translation>Le serveur est toujours à l’état %1 après %2.</translation>
    </message>
    <message>
        <source>The cloud goes on with it. Refresh later to see how it ended.</source>
        <translation>Le cloud poursuit l’opération. Actualisez plus tard pour voir le résultat.</translation>
    </message>
    <message>
        <source>The server ended in %1. %2</source>
        <translation>Le serveur a fini à l’état %1. %2</translation>
    </message>
    <message>
        <source>Its console log may tell why.</source>
        <translation>Son journal de console en donne peut-être la raison.</translation>
    </message>
    <message>
        <source>The cloud&apos;s reply was lost, and the server shows no sign of the request.</source>
        <translation>La réponse du cloud s’est perdue, et le serveur ne montre aucune trace de la requête.</translation>
    </message>
    <message>
        <source>It was not sent again, as it may have been carried out. Look at the console log before you ask again.</source>
        <translation>Elle n’a pas été renvoyée, car elle a pu être exécutée. Consultez le journal de console avant de recommencer.</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>flottante</translation>
    </message>
    <message>
        <source>Cannot write &quot;%1&quot;: %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space.</source>
        <translation>Vérifiez les droits du dossier et l’espace libre.</translation>
    </message>
    <message>
        <source>%1 in the project %2</source>
        <translation>%1 dans le projet %2</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Le fichier est absent.</translation>
    </message>
    <message>
        <source>The file was changed outside Stackwright, and those changes are overwritten.</source>
        <translation>Le fichier a été modifié hors de Stackwright, et ces modifications sont écrasées.</translation>
    </message>
    <message>
        <source>Its mode was changed to %1 outside Stackwright.</source>
        <translation>Son mode a été changé en %1 hors de Stackwright.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, a link or a device, not a file.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier, un lien ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>Move it away, or choose another &quot;path&quot;.</source>
        <translation>Déplacez-le, ou choisissez un autre «&#xa0;path&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed since the plan was made.</source>
        <translation>«&#xa0;%1&#xa0;» a changé depuis le plan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the stack %2.</source>
        <translation>«&#xa0;%1&#xa0;» appartient à la stack %2.</translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;, with ${stack.name} or ${stack.environment} in it.</source>
        <translation>Donnez à chacune son propre «&#xa0;path&#xa0;», contenant ${stack.name} ou ${stack.environment}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and this stack did not write it.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà, et cette stack ne l’a pas écrit.</translation>
    </message>
    <message>
        <source>Move it away, choose another &quot;path&quot;, or set &quot;overwrite: true&quot;.</source>
        <translation>Déplacez-le, choisissez un autre «&#xa0;path&#xa0;», ou mettez «&#xa0;overwrite: true&#xa0;».</translation>
    </message>
    <message>
        <source>%1 and %2 both write &quot;%3&quot;.</source>
        <translation>%1 et %2 écrivent tous deux «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Give each its own &quot;path&quot;.</source>
        <translation>Donnez à chacun son propre «&#xa0;path&#xa0;».</translation>
    </message>
    <message>
        <source>The sandbox does not write &quot;%1&quot;, which may be a real cloud&apos;s.</source>
        <translation>Le bac à sable n’écrit pas «&#xa0;%1&#xa0;», qui appartient peut-être à un vrai cloud.</translation>
    </message>
    <message>
        <source>To see what it would write, give it another &quot;path&quot;.</source>
        <translation>Pour voir ce qu’il écrirait, indiquez un autre «&#xa0;path&#xa0;».</translation>
    </message>
    <message>
        <source>It overwrites a file that this stack did not write.</source>
        <translation>Cela écrase un fichier que cette stack n’a pas écrit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays, since it cannot be shown to be as %2 wrote it.</source>
        <translation>«&#xa0;%1&#xa0;» est conservé, car rien ne prouve qu’il est tel que %2 l’a écrit.</translation>
    </message>
    <message>
        <source>Cannot remove &quot;%1&quot;: %2</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions, or set &quot;keep: true&quot;.</source>
        <translation>Vérifiez les droits du dossier, ou mettez «&#xa0;keep: true&#xa0;».</translation>
    </message>
    <message>
        <source>the name %1 is not known</source>
        <translation>le nom %1 est inconnu</translation>
    </message>
    <message>
        <source>no route to %1</source>
        <translation>pas de route vers %1</translation>
    </message>
    <message>
        <source>connection refused at %1</source>
        <translation>connexion refusée sur %1</translation>
    </message>
    <message>
        <source>key not accepted yet for %1</source>
        <translation>clé pas encore acceptée pour %1</translation>
    </message>
    <message>
        <source>another machine still answers at %1</source>
        <translation>une autre machine répond encore sur %1</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 a fermé la connexion</translation>
    </message>
    <message>
        <source>bastion unreachable (%1: %2)</source>
        <translation>bastion injoignable (%1&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 has no address to log in to.</source>
        <translation>%1 n’a pas d’adresse où se connecter.</translation>
    </message>
    <message>
        <source>Give it a network with a subnet, then apply.</source>
        <translation>Donnez-lui un réseau doté d’un sous-réseau, puis appliquez.</translation>
    </message>
    <message>
        <source>waiting for SSH: %1</source>
        <translation>attente de SSH&#xa0;: %1</translation>
    </message>
    <message>
        <source>The key for %1 cannot be used: %2.</source>
        <translation>La clé pour %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Check &quot;key&quot; under &quot;ssh&quot;. A key with a passphrase needs a terminal to ask at, or the agent.</source>
        <translation>Vérifiez «&#xa0;key&#xa0;» sous «&#xa0;ssh&#xa0;». Une clé à phrase secrète nécessite un terminal pour la saisir, ou l’agent.</translation>
    </message>
    <message>
        <source>%1 at %2 does not let %3 in: %4.</source>
        <translation>%1, à l’adresse %2, refuse l’accès à %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The state&apos;s secrets are locked, and a generated key with them. Unlock the keychain, or set STACKWRIGHT_PASSPHRASE.</source>
        <translation>Les secrets de l’état sont verrouillés, et la clé générée avec eux. Déverrouillez le trousseau, ou définissez STACKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; and &quot;key&quot; under &quot;ssh&quot;, and that the machine has the key&apos;s public half.</source>
        <translation>Vérifiez «&#xa0;user&#xa0;» et «&#xa0;key&#xa0;» sous «&#xa0;ssh&#xa0;», et que la machine a la partie publique de la clé.</translation>
    </message>
    <message>
        <source>The bastion of %1 does not forward connections to it: %2.</source>
        <translation>Le bastion de %1 ne lui relaie pas les connexions&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Set AllowTcpForwarding and PermitOpen in the bastion&apos;s sshd_config.</source>
        <translation>Définissez AllowTcpForwarding et PermitOpen dans le sshd_config du bastion.</translation>
    </message>
    <message>
        <source>%1 at %2 does not speak an SSH that we do: %3.</source>
        <translation>%1, à l’adresse %2, ne parle pas un SSH compatible&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Check &quot;port&quot; under &quot;ssh&quot;, and the server&apos;s algorithms.</source>
        <translation>Vérifiez «&#xa0;port&#xa0;» sous «&#xa0;ssh&#xa0;», et les algorithmes du serveur.</translation>
    </message>
    <message>
        <source>%1 could not be reached in %2: %3.</source>
        <translation>%1 n’a pas pu être joint en %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Check that sshd runs on that port. To wait longer, set &quot;timeouts&quot;.</source>
        <translation>Vérifiez que sshd écoute sur ce port. Pour attendre plus longtemps, définissez «&#xa0;timeouts&#xa0;».</translation>
    </message>
    <message>
        <source>Check its address, that it runs, and that its security groups let this port in. To wait longer, set &quot;timeouts&quot;.</source>
        <translation>Vérifiez son adresse, qu’il est démarré, et que ses groupes de sécurité ouvrent ce port. Pour attendre plus longtemps, définissez «&#xa0;timeouts&#xa0;».</translation>
    </message>
    <message>
        <source>waiting for the host key of %1 to be checked</source>
        <translation>attente de la vérification de la clé d’hôte de %1</translation>
    </message>
    <message>
        <source>Nothing vouches for the host key of %1, so it is trusted on first use: %2 %3.</source>
        <translation>Rien ne garantit la clé d’hôte de %1&#xa0;; elle est donc acceptée à la première connexion&#xa0;: %2 %3.</translation>
    </message>
    <message>
        <source>Compare it with the machine&apos;s own. To have it checked from the start, set &quot;host_key&quot; under &quot;ssh&quot;.</source>
        <translation>Comparez-la à celle de la machine. Pour qu’elle soit vérifiée d’emblée, définissez «&#xa0;host_key&#xa0;» sous «&#xa0;ssh&#xa0;».</translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2, and has not printed its host keys.</source>
        <translation>Après %1, cloud-init tourne encore sur %2, et n’a pas affiché ses clés d’hôte.</translation>
    </message>
    <message>
        <source>Read the server&apos;s console log. If its user data needs longer, raise &quot;timeouts&quot;.</source>
        <translation>Lisez le journal de console du serveur. Si ses données utilisateur demandent plus de temps, augmentez «&#xa0;timeouts&#xa0;».</translation>
    </message>
    <message>
        <source>cloud-init is running on %1; waiting for its host keys on the console</source>
        <translation>cloud-init tourne sur %1&#xa0;; attente de ses clés d’hôte sur la console</translation>
    </message>
    <message>
        <source>waiting for the host keys of %1 on its console</source>
        <translation>attente des clés d’hôte de %1 sur sa console</translation>
    </message>
    <message>
        <source>the one in &quot;host_key&quot;</source>
        <translation>celle de «&#xa0;host_key&#xa0;»</translation>
    </message>
    <message>
        <source>the one in known_hosts</source>
        <translation>celle de known_hosts</translation>
    </message>
    <message>
        <source>the one on record</source>
        <translation>celle qui est enregistrée</translation>
    </message>
    <message>
        <source>%1 at %2 shows the host key %3, which is not %4.</source>
        <translation>%1, à l’adresse %2, présente la clé d’hôte %3, qui n’est pas %4.</translation>
    </message>
    <message>
        <source>Nothing was sent to it: another machine may be answering in its place.
If you know that the key has changed, set &quot;host_key&quot; under &quot;ssh&quot; to: %1</source>
        <translation>Rien ne lui a été envoyé&#xa0;: une autre machine répond peut-être à sa place.
Si vous savez que la clé a changé, mettez dans «&#xa0;host_key&#xa0;», sous «&#xa0;ssh&#xa0;»&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stopped at %1. %2</source>
        <translation>Arrêt à %1. %2</translation>
    </message>
    <message>
        <source>Went on after %1. %2</source>
        <translation>Poursuite après %1. %2</translation>
    </message>
    <message>
        <source>The step has &quot;on_failure: continue&quot;.</source>
        <translation>L’étape a «&#xa0;on_failure: continue&#xa0;».</translation>
    </message>
    <message>
        <source>the interrupted try to end</source>
        <translation>fin de l’essai interrompu</translation>
    </message>
    <message>
        <source>%1: waiting for %2</source>
        <translation>%1&#xa0;: attente (%2)</translation>
    </message>
    <message>
        <source>this machine, for %1</source>
        <translation>cette machine, pour %1</translation>
    </message>
    <message>
        <source>The local command could not be started.</source>
        <translation>La commande locale n’a pas pu être lancée.</translation>
    </message>
    <message>
        <source>It needs a POSIX sh on the PATH.</source>
        <translation>Elle nécessite un sh POSIX dans le PATH.</translation>
    </message>
    <message>
        <source>It printed more than the 1 MiB that &quot;capture&quot; keeps.</source>
        <translation>Sa sortie dépasse la limite de 1&#xa0;Mio que conserve «&#xa0;capture&#xa0;».</translation>
    </message>
    <message>
        <source>Write it to a file, and download that.</source>
        <translation>Écrivez-la dans un fichier, et téléchargez-le.</translation>
    </message>
    <message>
        <source>%1 is no server or host that this stack has built.</source>
        <translation>%1 n’est ni un serveur ni un hôte construit par cette stack.</translation>
    </message>
    <message>
        <source>%1 is reached through %2, which is not there.</source>
        <translation>%1 est joint via %2, qui n’existe pas.</translation>
    </message>
    <message>
        <source>Apply the stack first.</source>
        <translation>Appliquez d’abord la stack.</translation>
    </message>
    <message>
        <source>The file on this machine failed: %1.</source>
        <translation>Erreur sur le fichier local&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>Vérifiez ses droits et l’espace libre.</translation>
    </message>
    <message>
        <source>On %1, it was still running after %2, and was stopped.</source>
        <translation>Sur %1, la commande tournait encore après %2, et a été arrêtée.</translation>
    </message>
    <message>
        <source>If it needs longer, raise &quot;timeout&quot;.</source>
        <translation>S’il lui faut plus de temps, augmentez «&#xa0;timeout&#xa0;».</translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2): outcome unknown.</source>
        <translation>La connexion à %1 a été perdue (%2)&#xa0;: résultat inconnu.</translation>
    </message>
    <message>
        <source>The command may have ended, or may still be running.</source>
        <translation>La commande est peut-être terminée, ou tourne encore.</translation>
    </message>
    <message>
        <source>Its last lines:</source>
        <translation>Ses dernières lignes&#xa0;:</translation>
    </message>
    <message>
        <source>line %1 of the script</source>
        <translation>la ligne %1 du script</translation>
    </message>
    <message>
        <source>the script</source>
        <translation>le script</translation>
    </message>
    <message>
        <source>On %1, %2 failed with status %3.</source>
        <translation>Sur %1, %2 a échoué avec le code %3.</translation>
    </message>
    <message>
        <source>On %1, %2 was ended by the signal %3 (status %4).</source>
        <translation>Sur %1, %2 a pris fin sur le signal %3 (code %4).</translation>
    </message>
    <message>
        <source>Mend the cause and run it again; it goes on from here.</source>
        <translation>Corrigez la cause et relancez&#xa0;; l’exécution reprend ici.</translation>
    </message>
    <message>
        <source>logging in</source>
        <translation>connexion</translation>
    </message>
    <message>
        <source>%1 lets %2 in, but runs no commands.</source>
        <translation>%1 accepte %2, mais n’exécute aucune commande.</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; under &quot;ssh&quot;. The machine needs a POSIX sh and a temporary folder.</source>
        <translation>Vérifiez «&#xa0;user&#xa0;» sous «&#xa0;ssh&#xa0;». La machine a besoin d’un sh POSIX et d’un dossier temporaire.</translation>
    </message>
    <message>
        <source>On %1, cloud-init ended with errors.</source>
        <translation>Sur %1, cloud-init s’est terminé avec des erreurs.</translation>
    </message>
    <message>
        <source>&quot;cloud-init status --long&quot; there says which.</source>
        <translation>«&#xa0;cloud-init status --long&#xa0;» y indique lesquelles.</translation>
    </message>
    <message>
        <source>After %1, cloud-init is still running on %2.</source>
        <translation>Après %1, cloud-init tourne encore sur %2.</translation>
    </message>
    <message>
        <source>Read /var/log/cloud-init-output.log there. If it needs longer, raise &quot;timeouts&quot;.</source>
        <translation>Lisez-y /var/log/cloud-init-output.log. S’il lui faut plus de temps, augmentez «&#xa0;timeouts&#xa0;».</translation>
    </message>
    <message>
        <source>waiting: package lock held</source>
        <translation>attente&#xa0;: verrou des paquets pris</translation>
    </message>
    <message>
        <source>waiting: cloud-init running</source>
        <translation>attente&#xa0;: cloud-init en cours</translation>
    </message>
    <message>
        <source>On %1, %2 cannot use sudo.</source>
        <translation>Sur %1, %2 ne peut pas utiliser sudo.</translation>
    </message>
    <message>
        <source>Allow it in sudoers, give &quot;password&quot; under &quot;ssh&quot;, or log in as root.</source>
        <translation>Autorisez-le dans sudoers, indiquez «&#xa0;password&#xa0;» sous «&#xa0;ssh&#xa0;», ou connectez-vous en root.</translation>
    </message>
    <message>
        <source>connection lost; logging in again</source>
        <translation>connexion perdue&#xa0;; reconnexion</translation>
    </message>
    <message>
        <source>On %1, waited %2 in vain for %3.</source>
        <translation>Sur %1, attente vaine pendant %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>the package lock</source>
        <translation>verrou des paquets</translation>
    </message>
    <message>
        <source>the reboot</source>
        <translation>redémarrage</translation>
    </message>
    <message>
        <source>%1 on this machine cannot be used: %2.</source>
        <translation>%1 sur cette machine est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Check the path, which is relative to the stack file, and its permissions.</source>
        <translation>Vérifiez le chemin, relatif au fichier de stack, et ses droits.</translation>
    </message>
    <message>
        <source>Check the path and the free space.</source>
        <translation>Vérifiez le chemin et l’espace libre.</translation>
    </message>
    <message>
        <source>Check the path. If it belongs to root, set &quot;sudo: true&quot;.</source>
        <translation>Vérifiez le chemin. S’il appartient à root, mettez «&#xa0;sudo: true&#xa0;».</translation>
    </message>
    <message>
        <source>On %1, %2 could not be written.</source>
        <translation>Sur %1, impossible d’écrire %2.</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>ce n’est ni un fichier ni un dossier</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>il est illisible</translation>
    </message>
    <message>
        <source>On %1, %2 could not be read.</source>
        <translation>Sur %1, impossible de lire %2.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identité</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Block Storage</source>
        <translation>Stockage bloc</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Load Balancing</source>
        <translation>Répartition de charge</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>Set region_name in clouds.yaml, or OS_REGION_NAME, to one of: %1.</source>
        <translation>Définissez region_name dans clouds.yaml, ou OS_REGION_NAME, parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» n’a pas de service %2</translation>
    </message>
    <message>
        <source>If it has one that its catalog leaves out, set %1_endpoint_override.</source>
        <translation>S’il en a un qui manque à son catalogue, définissez %1_endpoint_override.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2 service in region &quot;%3&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» n’a pas de service %2 dans la région «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>These regions have one: %1. Choose with &quot;region&quot; on a resource, region_name in clouds.yaml, or OS_REGION_NAME.</source>
        <translation>Ces régions en ont un&#xa0;: %1. Choisissez avec «&#xa0;region&#xa0;» sur une ressource, region_name dans clouds.yaml, ou OS_REGION_NAME.</translation>
    </message>
    <message>
        <source>The %1 service of cloud &quot;%2&quot; has no &quot;%3&quot; interface</source>
        <translation>Le service %1 du cloud «&#xa0;%2&#xa0;» n’a pas d’interface «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Set interface in clouds.yaml, or OS_INTERFACE, to one of: %1.</source>
        <translation>Définissez interface dans clouds.yaml, ou OS_INTERFACE, parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no region &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» n’a pas de région «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has several regions</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a plusieurs régions</translation>
    </message>
    <message>
        <source>The endpoint of the %1 service is not an HTTP address</source>
        <translation>L’endpoint du service %1 n’est pas une adresse HTTP</translation>
    </message>
    <message>
        <source>Set the service&apos;s endpoint override to an address that starts with https://.</source>
        <translation>Donnez à l’endpoint_override du service une adresse qui commence par https://.</translation>
    </message>
    <message>
        <source>%1 did not give a whole list of %2</source>
        <translation>%1 n’a pas fourni la liste complète de %2</translation>
    </message>
    <message>
        <source>Try again when the project is less busy. If it persists, check the service&apos;s endpoint.</source>
        <translation>Réessayez quand le projet sera moins actif. Si cela persiste, vérifiez l’endpoint du service.</translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the saved clouds</source>
        <translation>Les clouds enregistrés proviennent d’un Stackwright plus récent</translation>
    </message>
    <message>
        <source>Upgrade Stackwright. The file was left as it is.</source>
        <translation>Mettez Stackwright à jour. Le fichier est resté tel quel.</translation>
    </message>
    <message>
        <source>Cannot read the saved clouds: %1</source>
        <translation>Impossible de lire les clouds enregistrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;format&quot; or &quot;clouds&quot; is missing</source>
        <translation>«&#xa0;format&#xa0;» ou «&#xa0;clouds&#xa0;» manque</translation>
    </message>
    <message>
        <source>Mend the file, or move it away and add the clouds again.</source>
        <translation>Corrigez le fichier, ou mettez-le de côté et rajoutez les clouds.</translation>
    </message>
    <message>
        <source>The file is not a map of settings</source>
        <translation>Le fichier n’est pas un dictionnaire de paramètres</translation>
    </message>
    <message>
        <source>Start it with &quot;clouds:&quot;, and put each cloud&apos;s name below that.</source>
        <translation>Commencez-le par «&#xa0;clouds:&#xa0;», et placez le nom de chaque cloud en dessous.</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which %2 names</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;», indiqué par %2</translation>
    </message>
    <message>
        <source>The usual folders were searched instead. Correct or unset the variable.</source>
        <translation>Les dossiers habituels ont été parcourus à la place. Corrigez ou supprimez la variable.</translation>
    </message>
    <message>
        <source>Both this file and the OS_* variables define cloud &quot;%1&quot;</source>
        <translation>Ce fichier et les variables OS_* définissent tous deux le cloud «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Rename the cloud, or set OS_CLOUD_NAME to another name.</source>
        <translation>Renommez le cloud, ou donnez un autre nom à OS_CLOUD_NAME.</translation>
    </message>
    <message>
        <source>&quot;sandbox&quot; is the name of the simulated cloud</source>
        <translation>«&#xa0;sandbox&#xa0;» est le nom du cloud simulé</translation>
    </message>
    <message>
        <source>Choose it with --cloud sandbox. A real cloud needs another name.</source>
        <translation>Choisissez-le avec --cloud sandbox. Un vrai cloud doit porter un autre nom.</translation>
    </message>
    <message>
        <source>Add one in the studio, put a clouds.yaml in ~/.config/openstack, or source an openrc file. To try a stack without a cloud, use --cloud sandbox.</source>
        <translation>Ajoutez-en un dans le studio, placez un clouds.yaml dans ~/.config/openstack, ou sourcez un fichier openrc. Pour essayer une stack sans cloud, utilisez --cloud sandbox.</translation>
    </message>
    <message>
        <source>There is no cloud &quot;%1&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>No cloud is configured</source>
        <translation>Aucun cloud n’est configuré</translation>
    </message>
    <message>
        <source>Several clouds are configured, and none is chosen</source>
        <translation>Plusieurs clouds sont configurés, et aucun n’est choisi</translation>
    </message>
    <message>
        <source>Use --cloud or OS_CLOUD with one of: %1.</source>
        <translation>Utilisez --cloud ou OS_CLOUD avec une valeur parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;</source>
        <translation>Le profil «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>Vendors&apos; profiles are not built in. Add it to clouds-public.yaml, or give the cloud its own auth_url.</source>
        <translation>Les profils des fournisseurs ne sont pas intégrés. Ajoutez-le à clouds-public.yaml, ou donnez au cloud sa propre auth_url.</translation>
    </message>
    <message>
        <source>OS_REGION_NAME is &quot;%1&quot;, which cloud &quot;%2&quot; does not list</source>
        <translation>OS_REGION_NAME vaut «&#xa0;%1&#xa0;», que le cloud «&#xa0;%2&#xa0;» ne liste pas</translation>
    </message>
    <message>
        <source>Unset it, add it to the cloud&apos;s &quot;regions&quot;, or use one of: %1.</source>
        <translation>Supprimez cette variable, ajoutez la région aux «&#xa0;regions&#xa0;» du cloud, ou choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Two clouds are called &quot;%1&quot;. The one saved in the studio is used, at %2</source>
        <translation>Deux clouds s’appellent «&#xa0;%1&#xa0;». Celui du studio est utilisé, à l’adresse %2</translation>
    </message>
    <message>
        <source>To use the one from %1, rename or remove the saved one.</source>
        <translation>Pour utiliser celui défini dans %1, renommez ou supprimez celui du studio.</translation>
    </message>
    <message>
        <source>the OS_* variables</source>
        <translation>les variables OS_*</translation>
    </message>
    <message>
        <source>Set it, or choose a cloud from clouds.yaml with OS_CLOUD.</source>
        <translation>Définissez cette variable, ou choisissez un cloud de clouds.yaml avec OS_CLOUD.</translation>
    </message>
    <message>
        <source>Add it under the cloud&apos;s &quot;auth&quot;, in clouds.yaml or secure.yaml. OS_* variables do not apply to a named cloud.</source>
        <translation>Ajoutez-le sous la section «&#xa0;auth&#xa0;» du cloud, dans clouds.yaml ou secure.yaml. Les variables OS_* ne s’appliquent pas à un cloud nommé.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; has no %2</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» ne définit pas %2</translation>
    </message>
    <message>
        <source>The %1 of cloud &quot;%2&quot; is not valid</source>
        <translation>Le paramètre %1 du cloud «&#xa0;%2&#xa0;» n’est pas valide</translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3.</source>
        <translation>Écrivez par exemple https://cloud.example.com:5000/v3.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; logs in by &quot;%2&quot;, which is not supported</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» s’authentifie par «&#xa0;%2&#xa0;», qui n’est pas pris en charge</translation>
    </message>
    <message>
        <source>Use password, v3multifactor, v3totp, v3applicationcredential or token. With single sign-on, create an application credential in the dashboard.</source>
        <translation>Utilisez password, v3multifactor, v3totp, v3applicationcredential ou token. Avec une authentification unique, créez un identifiant d’application dans le tableau de bord.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Écrivez true ou false.</translation>
    </message>
    <message>
        <source>The certificates of cloud &quot;%1&quot; are not checked</source>
        <translation>Les certificats du cloud «&#xa0;%1&#xa0;» ne sont pas vérifiés</translation>
    </message>
    <message>
        <source>Anyone on the way can read your credentials. Set cacert instead.</source>
        <translation>N’importe qui sur le trajet peut lire vos identifiants. Définissez plutôt cacert.</translation>
    </message>
    <message>
        <source>Give a number of seconds above 0, up to a day.</source>
        <translation>Indiquez un nombre de secondes supérieur à 0, d’un jour au plus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name or ID of an object</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom ou l’ID d’un objet</translation>
    </message>
    <message>
        <source>Use another name.</source>
        <translation>Utilisez un autre nom.</translation>
    </message>
    <message>
        <source>%1 needs microversion %2.%3 or later, and Stackwright knows %2.%4</source>
        <translation>%1 exige la microversion %2.%3 ou ultérieure, et Stackwright connaît la %2.%4</translation>
    </message>
    <message>
        <source>Upgrade Stackwright.</source>
        <translation>Mettez Stackwright à jour.</translation>
    </message>
    <message>
        <source>%1 does not offer version %2 of its API</source>
        <translation>%1 n’offre pas la version %2 de son API</translation>
    </message>
    <message>
        <source>Check the endpoint. If the cloud hides its versions, set %1_default_microversion to the highest that it has.</source>
        <translation>Vérifiez l’endpoint. Si le cloud masque ses versions, mettez %1_default_microversion à la plus haute qu’il offre.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for factors other than a password and a passcode</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» demande d’autres facteurs qu’un mot de passe et un code OTP</translation>
    </message>
    <message>
        <source>Ask its operator to allow &quot;application_credential&quot; in your account&apos;s rules.</source>
        <translation>Demandez à son opérateur d’autoriser «&#xa0;application_credential&#xa0;» dans les règles de votre compte.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the token</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a refusé le jeton</translation>
    </message>
    <message>
        <source>It has expired or was revoked. Issue a new one, or use an application credential.</source>
        <translation>Il a expiré ou a été révoqué. Obtenez-en un nouveau, ou utilisez un identifiant d’application.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the application credential</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a refusé l’identifiant d’application</translation>
    </message>
    <message>
        <source>Check its ID or name and its secret, and that it has not expired.</source>
        <translation>Vérifiez son ID ou son nom, son secret, et qu’il n’a pas expiré.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password of user &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a refusé le mot de passe de l’utilisateur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Check the user name, its domain and the password, and that the account is not locked.</source>
        <translation>Vérifiez le nom d’utilisateur, son domaine, le mot de passe, et que le compte n’est pas verrouillé.</translation>
    </message>
    <message>
        <source>%1 does not answer as Keystone v3 does (HTTP %2)</source>
        <translation>%1 ne répond pas comme Keystone v3 (HTTP %2)</translation>
    </message>
    <message>
        <source>Set auth_url to the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation>Mettez dans auth_url l’endpoint d’identité, pas le tableau de bord. Il finit souvent par&#xa0;:5000/v3 ou /identity/v3.</translation>
    </message>
    <message>
        <source>Cannot reach cloud &quot;%1&quot; at %2: %3</source>
        <translation>Impossible de joindre le cloud «&#xa0;%1&#xa0;» à l’adresse %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Check auth_url, your network, any VPN or proxy, and whether the cloud needs a client certificate.</source>
        <translation>Vérifiez auth_url, votre réseau, tout VPN ou proxy, et si le cloud exige un certificat client.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; knows you, but has no project &quot;%2&quot; that you may use</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» vous reconnaît, mais n’a pas de projet «&#xa0;%2&#xa0;» qui vous soit accessible</translation>
    </message>
    <message>
        <source>Check project_name and project_domain_name, and that you have a role there.</source>
        <translation>Vérifiez project_name et project_domain_name, et que vous y avez un rôle.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; asks for a passcode of user &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» demande un code OTP pour l’utilisateur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The studio and a terminal ask for it. In a script, set OS_PASSCODE to the authenticator&apos;s current code, or use an application credential.</source>
        <translation>Le studio et le terminal le demandent. Dans un script, mettez dans OS_PASSCODE le code actuel de l’authentificateur, ou utilisez un identifiant d’application.</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the password or the passcode of user &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a refusé le mot de passe ou le code OTP de l’utilisateur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Cloud &quot;%1&quot; refused the passcode of user &quot;%2&quot;</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a refusé le code OTP de l’utilisateur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A passcode is short-lived. Wait for the next, and check the authenticator&apos;s clock.</source>
        <translation>Un code OTP expire vite. Attendez le suivant, et vérifiez l’horloge de l’authentificateur.</translation>
    </message>
    <message>
        <source>The login to cloud &quot;%1&quot; has no project</source>
        <translation>La connexion au cloud «&#xa0;%1&#xa0;» n’a pas de projet</translation>
    </message>
    <message>
        <source>Choose one in the studio&apos;s Clouds dialog.</source>
        <translation>Choisissez-en un dans la fenêtre Clouds du studio.</translation>
    </message>
    <message>
        <source>Set project_name or project_id in clouds.yaml, or OS_PROJECT_NAME.</source>
        <translation>Définissez project_name ou project_id dans clouds.yaml, ou OS_PROJECT_NAME.</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be used</source>
        <translation>Le proxy pour %1 est inutilisable</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://HOST:PORT or socks5://HOST:PORT, or list the cloud in no_proxy.</source>
        <translation>Mettez %1_proxy à http://HOST:PORT ou socks5://HOST:PORT, ou listez le cloud dans no_proxy.</translation>
    </message>
    <message>
        <source>Free some of the project&apos;s resources, or ask for a higher quota.</source>
        <translation>Libérez des ressources du projet, ou demandez un quota plus élevé.</translation>
    </message>
    <message>
        <source>Try again later. If it persists, show this to the cloud&apos;s operator.</source>
        <translation>Réessayez plus tard. Si cela persiste, montrez ceci à l’opérateur du cloud.</translation>
    </message>
    <message>
        <source>The service refuses even a new token. Tell the cloud&apos;s operator.</source>
        <translation>Le service refuse même un nouveau jeton. Prévenez l’opérateur du cloud.</translation>
    </message>
    <message>
        <source>Check that your roles in the project allow this.</source>
        <translation>Vérifiez que vos rôles dans le projet le permettent.</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and that the cloud has this feature.</source>
        <translation>Vérifiez l’endpoint du service, et que le cloud offre cette fonctionnalité.</translation>
    </message>
    <message>
        <source>Check the name or ID, then plan again to see what the cloud holds.</source>
        <translation>Vérifiez le nom ou l’ID, puis replanifiez pour voir ce que contient le cloud.</translation>
    </message>
    <message>
        <source>Resolve the conflict, or wait for other work on the object, then try again.</source>
        <translation>Résolvez le conflit, ou attendez la fin des autres opérations sur l’objet, puis réessayez.</translation>
    </message>
    <message>
        <source>Try again later, or with a lower parallelism.</source>
        <translation>Réessayez plus tard, ou avec moins de parallélisme.</translation>
    </message>
    <message>
        <source>Correct what the message names, then try again.</source>
        <translation>Corrigez ce qu’indique le message, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2</source>
        <translation>%1 a répondu HTTP %2</translation>
    </message>
    <message>
        <source>%1 redirects the request to %2</source>
        <translation>%1 redirige la requête vers %2</translation>
    </message>
    <message>
        <source>The redirect was not followed. If you trust that address, set it as auth_url or as the service&apos;s endpoint override.</source>
        <translation>La redirection n’a pas été suivie. Si cette adresse est de confiance, utilisez-la comme auth_url ou comme endpoint_override du service.</translation>
    </message>
    <message>
        <source>Check the address, your network, and any VPN or proxy.</source>
        <translation>Vérifiez l’adresse, votre réseau, et tout VPN ou proxy.</translation>
    </message>
    <message>
        <source>Try again. If it persists, check the network and any load balancer on the way.</source>
        <translation>Réessayez. Si cela persiste, vérifiez le réseau et tout répartiteur de charge sur le trajet.</translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2: %3</source>
        <translation>Impossible de joindre %1 à l’adresse %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Cannot reach %1 at %2 through the proxy: %3</source>
        <translation>Impossible de joindre %1 à l’adresse %2 par le proxy&#xa0;: %3</translation>
    </message>
    <message>
        <source>Check http_proxy and https_proxy, or list the cloud in no_proxy.</source>
        <translation>Vérifiez http_proxy et https_proxy, ou listez le cloud dans no_proxy.</translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted: %3</source>
        <translation>Le certificat de %1 à l’adresse %2 n’est pas approuvé&#xa0;: %3</translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, set cacert in clouds.yaml, or OS_CACERT.</source>
        <translation>Vérifiez le nom d’hôte. Pour une autorité privée, définissez cacert dans clouds.yaml, ou OS_CACERT.</translation>
    </message>
    <message>
        <source>Cannot agree on TLS with %1 at %2: %3</source>
        <translation>Échec de la négociation TLS avec %1 à l’adresse %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Check that the port serves HTTPS, and set cert and key if the cloud asks for a client certificate.</source>
        <translation>Vérifiez que le port sert du HTTPS, et définissez cert et key si le cloud demande un certificat client.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s</source>
        <translation>%1 n’a pas répondu en %2&#xa0;s</translation>
    </message>
    <message>
        <source>Try again. For a slow cloud, raise api_timeout in clouds.yaml.</source>
        <translation>Réessayez. Pour un cloud lent, augmentez api_timeout dans clouds.yaml.</translation>
    </message>
    <message>
        <source>%1 sent a reply that is too large to read</source>
        <translation>%1 a envoyé une réponse trop volumineuse</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint.</source>
        <translation>Vérifiez l’endpoint du service.</translation>
    </message>
    <message>
        <source>The connection to %1 at %2 failed: %3</source>
        <translation>La connexion à %1 à l’adresse %2 a échoué&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 sent a reply that is not whole JSON</source>
        <translation>%1 a envoyé une réponse qui n’est pas du JSON complet</translation>
    </message>
    <message>
        <source>Check the service&apos;s endpoint, and any proxy on the way.</source>
        <translation>Vérifiez l’endpoint du service, et tout proxy sur le trajet.</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>requête %1</translation>
    </message>
    <message>
        <source>Stopped on request</source>
        <translation>Arrêté sur demande</translation>
    </message>
    <message>
        <source>Run it again to go on.</source>
        <translation>Relancez pour continuer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold what &quot;%2&quot; needs</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas ce qu’attend «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;, which &quot;%2&quot; names</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;», indiqué par «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>This installation of Qt cannot use TLS</source>
        <translation>Cette installation de Qt ne peut pas utiliser TLS</translation>
    </message>
    <message>
        <source>Install OpenSSL and Qt&apos;s TLS plugin.</source>
        <translation>Installez OpenSSL et le plugin TLS de Qt.</translation>
    </message>
    <message>
        <source>Name a file of certificates in PEM format.</source>
        <translation>Indiquez un fichier de certificats au format PEM.</translation>
    </message>
    <message>
        <source>Name an RSA or ECDSA key in PEM format, with no passphrase.</source>
        <translation>Indiquez une clé RSA ou ECDSA au format PEM, sans phrase secrète.</translation>
    </message>
    <message>
        <source>Check that the file is still there, and its owner and permissions.</source>
        <translation>Vérifiez que le fichier existe toujours, ainsi que son propriétaire et ses droits.</translation>
    </message>
    <message>
        <source>A later release wrote this export.</source>
        <translation>Cet export provient d’une version plus récente.</translation>
    </message>
    <message>
        <source>Import it with that release.</source>
        <translation>Importez-le avec cette version.</translation>
    </message>
    <message>
        <source>it has %1 twice</source>
        <translation>il contient deux fois %1</translation>
    </message>
    <message>
        <source>This is not an exported state: %1.</source>
        <translation>Ce n’est pas un état exporté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Make one with: stackwright state export FILE --out PATH</source>
        <translation>Rien n’a été modifié. Créez-en un avec&#xa0;: stackwright state export FILE --out PATH</translation>
    </message>
    <message>
        <source>an entry has no address</source>
        <translation>une entrée n’a pas d’adresse</translation>
    </message>
    <message>
        <source>%1 is of no kind that this release has</source>
        <translation>%1 est d’un type inconnu de cette version</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 n’a pas de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no proper &quot;%2&quot;</source>
        <translation>%1 n’a pas de «&#xa0;%2&#xa0;» valide</translation>
    </message>
    <message>
        <source>it has no proper &quot;%1&quot;</source>
        <translation>il n’a pas de «&#xa0;%1&#xa0;» valide</translation>
    </message>
    <message numerus="yes">
        <source>The file still differs from the cloud in %n resource(s).</source>
        <translation>
            <numerusform>Le fichier diffère encore du cloud pour %n ressource.</numerusform>
            <numerusform>Le fichier diffère encore du cloud pour %n ressources.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a plan before you apply.</source>
        <translation>Examinez un plan avant d’appliquer.</translation>
    </message>
    <message numerus="yes">
        <source>The state has %n resource(s) that this export lacks, such as %1.</source>
        <translation>
            <numerusform>L’état a %n ressource absente de cet export&#xa0;: %1.</numerusform>
            <numerusform>L’état a %n ressources absentes de cet export, dont %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed. Use a newer export, forget those first, or import into another folder with --state-dir.</source>
        <translation>Rien n’a été modifié. Utilisez un export plus récent, oubliez-les d’abord, ou importez dans un autre dossier avec --state-dir.</translation>
    </message>
    <message>
        <source>This export is older than the state, and brings back %1.</source>
        <translation>Cet export est plus ancien que l’état, et rétablit %1.</translation>
    </message>
    <message>
        <source>If any of those was kept or forgotten on purpose, forget it again, or a plan may delete it.</source>
        <translation>Si l’un de ces objets a été conservé ou oublié exprès, oubliez-le de nouveau, sinon un plan pourrait le supprimer.</translation>
    </message>
    <message>
        <source>This folder has the same state for another project or name: &quot;%1&quot; in %2.</source>
        <translation>Ce dossier contient le même état pour un autre projet ou un autre nom&#xa0;: «&#xa0;%1&#xa0;» dans %2.</translation>
    </message>
    <message>
        <source>Nothing was changed. Use another folder, with --state-dir.</source>
        <translation>Rien n’a été modifié. Utilisez un autre dossier, avec --state-dir.</translation>
    </message>
    <message>
        <source>This stack has nothing in a cloud, so there are no marks to recover it from.</source>
        <translation>Cette stack n’a rien dans un cloud&#xa0;; aucune marque ne permet donc de la récupérer.</translation>
    </message>
    <message>
        <source>Restore its state from a backup, or apply again.</source>
        <translation>Restaurez son état depuis une sauvegarde, ou réappliquez.</translation>
    </message>
    <message>
        <source>There is no state of &quot;%1&quot; on %2.</source>
        <translation>Il n’y a pas d’état de «&#xa0;%1&#xa0;» sur %2.</translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud, --env and --state-dir.</source>
        <translation>Appliquez-la d’abord, ou vérifiez --cloud, --env et --state-dir.</translation>
    </message>
    <message>
        <source>Only this user&apos;s keychain can open the secrets in this export.</source>
        <translation>Seul le trousseau de cet utilisateur peut ouvrir les secrets de cet export.</translation>
    </message>
    <message>
        <source>To import it elsewhere, export and import with STACKWRIGHT_PASSPHRASE set.</source>
        <translation>Pour l’importer ailleurs, exportez et importez avec STACKWRIGHT_PASSPHRASE défini.</translation>
    </message>
    <message>
        <source>This is the state of another stack or project: %1.</source>
        <translation>C’est l’état d’une autre stack ou d’un autre projet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the file, --cloud and --env.</source>
        <translation>Rien n’a été modifié. Vérifiez le fichier, --cloud et --env.</translation>
    </message>
    <message>
        <source>The sandbox holds sensitive values, and the state&apos;s key does not open it.</source>
        <translation>Le bac à sable contient des valeurs sensibles, et la clé de l’état ne l’ouvre pas.</translation>
    </message>
    <message>
        <source>It holds only simulated objects. Without the key, delete it to start with an empty sandbox.</source>
        <translation>Il ne contient que des objets simulés. Sans la clé, supprimez-le pour repartir d’un bac à sable vide.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s file cannot be used: %1</source>
        <translation>Le fichier du bac à sable est inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Check that you may write to it and that its disk has room.</source>
        <translation>Vérifiez que vous pouvez y écrire et que son disque a de la place.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s file is damaged, or was written by a newer version</source>
        <translation>Le fichier du bac à sable est endommagé, ou provient d’une version plus récente</translation>
    </message>
    <message>
        <source>It holds only simulated objects. Delete it to start with an empty sandbox.</source>
        <translation>Il ne contient que des objets simulés. Supprimez-le pour repartir d’un bac à sable vide.</translation>
    </message>
    <message>
        <source>The sandbox has no host %1</source>
        <translation>Le bac à sable n’a pas d’hôte %1</translation>
    </message>
    <message>
        <source>A fault rule has no field &quot;%1&quot;</source>
        <translation>Une règle de panne n’a pas de champ «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>There is no fault &quot;%1&quot;</source>
        <translation>La panne «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>A fault rule&apos;s path is not valid: %1</source>
        <translation>Le chemin d’une règle de panne n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Write it as a regular expression.</source>
        <translation>Écrivez-le comme une expression régulière.</translation>
    </message>
    <message>
        <source>Connection closed</source>
        <translation>Connexion fermée</translation>
    </message>
    <message>
        <source>Operation canceled</source>
        <translation>Opération annulée</translation>
    </message>
    <message>
        <source>A passphrase protects this state&apos;s secrets</source>
        <translation>Une phrase secrète protège les secrets de cet état</translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to that passphrase.</source>
        <translation>Mettez cette phrase secrète dans STACKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
        <source>There is not enough memory to check the passphrase</source>
        <translation>Mémoire insuffisante pour vérifier la phrase secrète</translation>
    </message>
    <message>
        <source>Free some memory and try again.</source>
        <translation>Libérez de la mémoire et réessayez.</translation>
    </message>
    <message>
        <source>The passphrase does not open this state&apos;s secrets</source>
        <translation>La phrase secrète n’ouvre pas les secrets de cet état</translation>
    </message>
    <message>
        <source>Set STACKWRIGHT_PASSPHRASE to the passphrase that this state was made with.</source>
        <translation>Mettez dans STACKWRIGHT_PASSPHRASE la phrase secrète avec laquelle cet état a été créé.</translation>
    </message>
    <message>
        <source>The system keychain does not hold the key to this state&apos;s secrets</source>
        <translation>Le trousseau du système ne contient pas la clé des secrets de cet état</translation>
    </message>
    <message>
        <source>Run this as the user, and on the machine, that made the state, or copy the Stackwright entry &quot;%1&quot; from that keychain.</source>
        <translation>Lancez ceci avec l’utilisateur et sur la machine qui ont créé l’état, ou copiez l’entrée Stackwright «&#xa0;%1&#xa0;» de ce trousseau-là.</translation>
    </message>
    <message>
        <source>This stack has secrets to protect. Set STACKWRIGHT_PASSPHRASE to a passphrase of your choice and keep it safe, or start and unlock a keychain.</source>
        <translation>Cette stack a des secrets à protéger. Mettez dans STACKWRIGHT_PASSPHRASE une phrase secrète de votre choix et gardez-la en lieu sûr, ou démarrez et déverrouillez un trousseau.</translation>
    </message>
    <message>
        <source>The key to this state&apos;s secrets is in the keychain, so STACKWRIGHT_PASSPHRASE cannot open it. Run this in the desktop session that made the state, with its keychain unlocked.</source>
        <translation>La clé des secrets de cet état est dans le trousseau&#xa0;; STACKWRIGHT_PASSPHRASE ne peut donc pas l’ouvrir. Lancez ceci dans la session de bureau qui a créé l’état, trousseau déverrouillé.</translation>
    </message>
    <message>
        <source>An encrypted value is damaged, or belongs to another state folder</source>
        <translation>Une valeur chiffrée est endommagée, ou appartient à un autre dossier d’état</translation>
    </message>
    <message>
        <source>If it is in a saved plan, plan again. Otherwise restore the state folder from a backup.</source>
        <translation>Si elle est dans un plan enregistré, replanifiez. Sinon, restaurez le dossier d’état depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>il n’a pas répondu à temps</translation>
    </message>
    <message>
        <source>The stored key to this state&apos;s secrets is damaged</source>
        <translation>La clé stockée des secrets de cet état est endommagée</translation>
    </message>
    <message>
        <source>Restore the state folder from a backup.</source>
        <translation>Restaurez le dossier d’état depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>A newer Stackwright wrote the key to this state&apos;s secrets</source>
        <translation>La clé des secrets de cet état provient d’un Stackwright plus récent</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>aucune réponse en %1</translation>
    </message>
    <message>
        <source>the bastion does not allow forwarding to it</source>
        <translation>le bastion n’autorise pas le relais vers cet hôte</translation>
    </message>
    <message>
        <source>the bastion could not reach it</source>
        <translation>le bastion n’a pas pu le joindre</translation>
    </message>
    <message>
        <source>the bastion could not connect to it</source>
        <translation>le bastion n’a pas pu s’y connecter</translation>
    </message>
    <message>
        <source>the command is longer than %1 bytes</source>
        <translation>la commande dépasse %1 octets</translation>
    </message>
    <message>
        <source>it allows no more commands on this connection (see MaxSessions in its sshd_config)</source>
        <translation>il n’accepte plus de commandes sur cette connexion (voir MaxSessions dans son sshd_config)</translation>
    </message>
    <message>
        <source>it refused a terminal</source>
        <translation>il a refusé un terminal</translation>
    </message>
    <message>
        <source>it refused to start the command</source>
        <translation>il a refusé de lancer la commande</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>Impossible de lire %1</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Vérifiez ses droits.</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 n’a pas de valeur</translation>
    </message>
    <message>
        <source>%1 has a quote that is not closed</source>
        <translation>%1 a un guillemet non fermé</translation>
    </message>
    <message>
        <source>Include goes round in a loop</source>
        <translation>Include tourne en boucle</translation>
    </message>
    <message>
        <source>This Match block is skipped, though it may set %1 for %2</source>
        <translation>Ce bloc Match est ignoré, bien qu’il puisse définir %1 pour %2</translation>
    </message>
    <message>
        <source>Only `Match all`, `host` and `originalhost` are followed. If the setting is needed, put it in a Host block or under `ssh` in the stack file.</source>
        <translation>Seuls `Match all`, `host` et `originalhost` sont pris en compte. Si le paramètre est nécessaire, mettez-le dans un bloc Host ou sous `ssh` dans le fichier de stack.</translation>
    </message>
    <message>
        <source>%1 takes one value; one with spaces needs quotes</source>
        <translation>%1 prend une seule valeur&#xa0;; avec des espaces, il faut des guillemets</translation>
    </message>
    <message>
        <source>Correct this line; `man ssh_config` describes it.</source>
        <translation>Corrigez cette ligne&#xa0;; `man ssh_config` la décrit.</translation>
    </message>
    <message>
        <source>%1 needs its passphrase</source>
        <translation>%1 nécessite sa phrase secrète</translation>
    </message>
    <message>
        <source>the agent&apos;s key %1</source>
        <translation>la clé %1 de l’agent</translation>
    </message>
    <message>
        <source>the certificate of %1</source>
        <translation>le certificat de %1</translation>
    </message>
    <message>
        <source>the generated key</source>
        <translation>la clé générée</translation>
    </message>
    <message>
        <source>%1 is not an SSH private key that can be used</source>
        <translation>%1 n’est pas une clé privée SSH utilisable</translation>
    </message>
    <message>
        <source>It is in PuTTY&apos;s format. Convert it with `puttygen FILE -O private-openssh -o NEW_FILE`.</source>
        <translation>Elle est au format PuTTY. Convertissez-la avec `puttygen FILE -O private-openssh -o NEW_FILE`.</translation>
    </message>
    <message>
        <source>Name an Ed25519, ECDSA or RSA key in OpenSSH&apos;s or PEM format, such as ~/.ssh/id_ed25519.</source>
        <translation>Indiquez une clé Ed25519, ECDSA ou RSA au format OpenSSH ou PEM, comme ~/.ssh/id_ed25519.</translation>
    </message>
    <message>
        <source>%1 is a key of type %2, which only an agent can use</source>
        <translation>%1 est une clé de type %2, que seul un agent peut utiliser</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or name an Ed25519, ECDSA or RSA key.</source>
        <translation>Ajoutez-la à votre agent avec `ssh-add`, ou indiquez une clé Ed25519, ECDSA ou RSA.</translation>
    </message>
    <message>
        <source>%1 is encrypted with %2, which cannot be read</source>
        <translation>%1 est chiffrée avec %2, qui n’est pas pris en charge</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or change its cipher with `ssh-keygen -p -Z aes256-ctr -f FILE`.</source>
        <translation>Ajoutez-la à votre agent avec `ssh-add`, ou changez son chiffrement avec `ssh-keygen -p -Z aes256-ctr -f FILE`.</translation>
    </message>
    <message>
        <source>The key file %1 cannot be read</source>
        <translation>Le fichier de clé %1 est illisible</translation>
    </message>
    <message>
        <source>The key file %1 does not exist</source>
        <translation>Le fichier de clé %1 n’existe pas</translation>
    </message>
    <message>
        <source>Check that it is a file, and its permissions.</source>
        <translation>Vérifiez que c’est un fichier, ainsi que ses droits.</translation>
    </message>
    <message>
        <source>Correct the path, or make a key with `ssh-keygen -t ed25519`.</source>
        <translation>Corrigez le chemin, ou créez une clé avec `ssh-keygen -t ed25519`.</translation>
    </message>
    <message>
        <source>%1 is a public key, and no agent holds its private key</source>
        <translation>%1 est une clé publique, et aucun agent ne détient sa clé privée</translation>
    </message>
    <message>
        <source>Name the private key, usually the same path without .pub, or add that to your agent.</source>
        <translation>Indiquez la clé privée, souvent le même chemin sans .pub, ou ajoutez-la à votre agent.</translation>
    </message>
    <message>
        <source>That passphrase does not open %1</source>
        <translation>Cette phrase secrète n’ouvre pas %1</translation>
    </message>
    <message>
        <source>Try again, or add the key to your agent with `ssh-add`.</source>
        <translation>Réessayez, ou ajoutez la clé à votre agent avec `ssh-add`.</translation>
    </message>
    <message>
        <source>OpenSSL could not make an Ed25519 key</source>
        <translation>OpenSSL n’a pas pu créer de clé Ed25519</translation>
    </message>
    <message>
        <source>Give the key pair a public_key of your own.</source>
        <translation>Donnez votre propre public_key à la paire de clés.</translation>
    </message>
    <message>
        <source>The keychain did not take the passphrase of %1: %2</source>
        <translation>Le trousseau n’a pas accepté la phrase secrète de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It will be asked for again next time, unless you add the key to your agent with `ssh-add`.</source>
        <translation>Elle sera redemandée la prochaine fois, sauf si vous ajoutez la clé à votre agent avec `ssh-add`.</translation>
    </message>
    <message>
        <source>it closed the connection before the login</source>
        <translation>il a fermé la connexion avant l’authentification</translation>
    </message>
    <message>
        <source>it closed the connection, saying &quot;%1&quot;</source>
        <translation>il a fermé la connexion en indiquant «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it is no SSH server: it answered &quot;%1&quot;</source>
        <translation>ce n’est pas un serveur SSH&#xa0;: il a répondu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 offers none of the algorithms that are supported</source>
        <translation>%1 n’offre aucun des algorithmes pris en charge</translation>
    </message>
    <message>
        <source>the key exchange with %1 failed</source>
        <translation>l’échange de clés avec %1 a échoué</translation>
    </message>
    <message>
        <source>it shows the %1 key %2</source>
        <translation>il présente la clé %1 %2</translation>
    </message>
    <message>
        <source>the password, which has expired</source>
        <translation>le mot de passe, qui a expiré</translation>
    </message>
    <message>
        <source>the password</source>
        <translation>le mot de passe</translation>
    </message>
    <message>
        <source>there was no key or password that it could take</source>
        <translation>il n’y avait ni clé ni mot de passe qu’il puisse accepter</translation>
    </message>
    <message>
        <source>tried %1</source>
        <translation>essayé&#xa0;: %1</translation>
    </message>
    <message>
        <source>could not unlock %1</source>
        <translation>impossible de déverrouiller %1</translation>
    </message>
    <message>
        <source>it accepts %1</source>
        <translation>il accepte %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>la connexion a été fermée</translation>
    </message>
    <message>
        <source>it accepted the connection but said nothing for %1</source>
        <translation>il a accepté la connexion mais n’a rien envoyé pendant %1</translation>
    </message>
    <message>
        <source>the login did not finish within %1</source>
        <translation>l’authentification n’a pas abouti en %1</translation>
    </message>
    <message>
        <source>the SSH protocol failed (%1)</source>
        <translation>le protocole SSH a échoué (%1)</translation>
    </message>
    <message>
        <source>it has not answered for %1</source>
        <translation>il ne répond plus depuis %1</translation>
    </message>
    <message>
        <source>it has stopped answering</source>
        <translation>il ne répond plus</translation>
    </message>
    <message>
        <source>the name server did not answer in time</source>
        <translation>le serveur de noms n’a pas répondu à temps</translation>
    </message>
    <message>
        <source>connection refused</source>
        <translation>connexion refusée</translation>
    </message>
    <message>
        <source>It is dialled directly. Use ProxyJump, or `via` in the stack file.</source>
        <translation>La connexion est directe. Utilisez ProxyJump, ou `via` dans le fichier de stack.</translation>
    </message>
    <message>
        <source>ProxyJump goes round in a loop: %1</source>
        <translation>ProxyJump tourne en boucle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give the first bastion `ProxyJump none`, above this line.</source>
        <translation>Donnez `ProxyJump none` au premier bastion, au-dessus de cette ligne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not [user@]host[:port]</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme [user@]host[:port]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un port</translation>
    </message>
    <message>
        <source>A certificate is used if it lies beside its key as FILE-cert.pub.</source>
        <translation>Un certificat est utilisé s’il se trouve à côté de sa clé, sous le nom FILE-cert.pub.</translation>
    </message>
    <message>
        <source>Set SSH_AUTH_SOCK to that agent&apos;s socket.</source>
        <translation>Mettez dans SSH_AUTH_SOCK le socket de cet agent.</translation>
    </message>
    <message>
        <source>Add the token to your agent with `ssh-add -s`.</source>
        <translation>Ajoutez le jeton à votre agent avec `ssh-add -s`.</translation>
    </message>
    <message>
        <source>Give the full name as the address, or as HostName.</source>
        <translation>Indiquez le nom complet comme adresse, ou comme HostName.</translation>
    </message>
    <message>
        <source>%1 is not followed for %2</source>
        <translation>%1 n’est pas pris en compte pour %2</translation>
    </message>
    <message>
        <source>%1 has no value in %2</source>
        <translation>%1 n’a pas de valeur dans %2</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Le pilote SQLite de Qt n’est pas installé.</translation>
    </message>
    <message>
        <source>On Debian, install libqt6sql6-sqlite.</source>
        <translation>Sous Debian, installez libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>it is another program&apos;s database</source>
        <translation>c’est la base de données d’un autre programme</translation>
    </message>
    <message>
        <source>This state has format %1; this release reads up to %2.</source>
        <translation>Cet état est au format %1&#xa0;; cette version lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>Use the newer Stackwright that wrote it.</source>
        <translation>Utilisez le Stackwright plus récent qui l’a écrit.</translation>
    </message>
    <message>
        <source>The state is damaged: %1.</source>
        <translation>L’état est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, here or in the cloud. Restore this folder from a backup, or move it away and run &quot;stackwright state recover&quot;.</source>
        <translation>Rien n’a été modifié, ni ici ni dans le cloud. Restaurez ce dossier depuis une sauvegarde, ou mettez-le de côté et lancez «&#xa0;stackwright state recover&#xa0;».</translation>
    </message>
    <message>
        <source>Another program holds the state open for writing.</source>
        <translation>Un autre programme a ouvert l’état en écriture.</translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation>Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The state cannot be used: %1.</source>
        <translation>L’état est inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space, then run again; what was begun is picked up.</source>
        <translation>Vérifiez les droits du dossier et l’espace libre, puis relancez&#xa0;; ce qui était commencé sera repris.</translation>
    </message>
    <message>
        <source>an entry is not JSON</source>
        <translation>une entrée n’est pas du JSON</translation>
    </message>
    <message>
        <source>A sensitive value turned up that the plan did not foresee.</source>
        <translation>Une valeur sensible non prévue par le plan est apparue.</translation>
    </message>
    <message>
        <source>It was not stored. Plan and apply again.</source>
        <translation>Elle n’a pas été stockée. Replanifiez et réappliquez.</translation>
    </message>
    <message>
        <source>The state has an entry that this release cannot read, of the kind &quot;%1&quot;.</source>
        <translation>L’état a une entrée de type «&#xa0;%1&#xa0;», illisible par cette version.</translation>
    </message>
    <message>
        <source>Nothing was changed. Use the release that wrote it, or restore the state from a backup.</source>
        <translation>Rien n’a été modifié. Utilisez la version qui l’a écrite, ou restaurez l’état depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>The state&apos;s folder cannot be made or written to.</source>
        <translation>Impossible de créer le dossier d’état ou d’y écrire.</translation>
    </message>
    <message>
        <source>Check its permissions and free space, or choose another with --state-dir.</source>
        <translation>Vérifiez ses droits et l’espace libre, ou choisissez-en un autre avec --state-dir.</translation>
    </message>
    <message>
        <source>Another run is using this state: %1, process %2 on %3, since %4.</source>
        <translation>Une autre exécution utilise cet état&#xa0;: %1, processus %2 sur %3, depuis %4.</translation>
    </message>
    <message>
        <source>Wait for it to end, or stop it. If it was on another machine and is dead, delete %1.</source>
        <translation>Attendez sa fin, ou arrêtez-la. Si elle tournait sur une autre machine et n’existe plus, supprimez %1.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>The cloud, when neither --cloud nor the file names one</source>
        <translation>Le cloud, à défaut de --cloud et du fichier</translation>
    </message>
    <message>
        <source>The value of a variable</source>
        <translation>La valeur d’une variable</translation>
    </message>
    <message>
        <source>Protects secrets in state, in place of the keychain</source>
        <translation>Protège les secrets, à la place du trousseau</translation>
    </message>
    <message>
        <source>en, de or fr, in place of the locale&apos;s language</source>
        <translation>en, de ou fr, à la place de la langue du système</translation>
    </message>
    <message>
        <source>Turns colour off</source>
        <translation>Désactive les couleurs</translation>
    </message>
    <message>
        <source>Usage: stackwright %1</source>
        <translation>Usage&#xa0;: stackwright %1</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 --out FILE [OPTIONS]</source>
        <translation>Usage&#xa0;: stackwright %1 %2 --out FILE [OPTIONS]</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]</source>
        <translation>Usage&#xa0;: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]</translation>
    </message>
    <message>
        <source>Usage: stackwright %1 %2 [OPTIONS]</source>
        <translation>Usage&#xa0;: stackwright %1 %2 [OPTIONS]</translation>
    </message>
    <message>
        <source>Usage: stackwright COMMAND FILE [OPTIONS]

Builds what a stack file describes on an OpenStack cloud.</source>
        <translation>Usage&#xa0;: stackwright COMMAND FILE [OPTIONS]

Construit sur un cloud OpenStack ce que décrit un fichier de stack.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>Environnement&#xa0;:</translation>
    </message>
    <message>
        <source>
Exit status: 0 done; 1 failed; 2 changes pending (plan --detailed-exitcode);
3 an import or export left something out.</source>
        <translation>
Code de sortie&#xa0;: 0 succès&#xa0;; 1 échec&#xa0;; 2 changements en attente
(plan --detailed-exitcode)&#xa0;; 3 un import ou un export a omis quelque chose.</translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or &quot;sandbox&quot; for a simulated one</source>
        <translation>Un cloud de clouds.yaml, ou «&#xa0;sandbox&#xa0;» (simulé)</translation>
    </message>
    <message>
        <source>One of the file&apos;s environments</source>
        <translation>Un des environnements du fichier</translation>
    </message>
    <message>
        <source>Set a variable; may be repeated</source>
        <translation>Définir une variable&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Write it as --var NAME=VALUE, with no space around the equals sign.</source>
        <translation>Écrivez --var NAME=VALUE, sans espace autour du signe égal.</translation>
    </message>
    <message>
        <source>Read variables from a YAML file; may be repeated</source>
        <translation>Lire des variables d’un fichier YAML&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Where the state is (default: .stackwright beside FILE)</source>
        <translation>Dossier d’état (défaut&#xa0;: .stackwright près de FILE)</translation>
    </message>
    <message>
        <source>Confirm that FILE replaces the file that made the stack</source>
        <translation>Confirmer que FILE remplace le fichier d’origine</translation>
    </message>
    <message>
        <source>Where to write the result</source>
        <translation>Où écrire le résultat</translation>
    </message>
    <message>
        <source>Replace files that are there already</source>
        <translation>Remplacer les fichiers existants</translation>
    </message>
    <message>
        <source>A Heat environment file; may be repeated</source>
        <translation>Un fichier d’environnement Heat&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Take over the objects in this Terraform state</source>
        <translation>Reprendre les objets de cet état Terraform</translation>
    </message>
    <message>
        <source>Let Terraform take over the stack&apos;s live objects</source>
        <translation>Laisser Terraform reprendre les objets de la stack</translation>
    </message>
    <message>
        <source>Whose objects, if several states built this stack</source>
        <translation>La lignée, si plusieurs états ont créé la stack</translation>
    </message>
    <message>
        <source>Run its steps or its installer again; may be repeated</source>
        <translation>Relancer ses étapes ou son installation&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Change only this and what it needs; may be repeated</source>
        <translation>Se limiter à ceci et à ses prérequis&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Leave out this and what needs it; may be repeated</source>
        <translation>Omettre ceci et ce qui en dépend&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Replace it even if it is unchanged; may be repeated</source>
        <translation>Remplacer même sans changement&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Copy each disk before its data is lost</source>
        <translation>Copier chaque disque avant la perte de ses données</translation>
    </message>
    <message>
        <source>Give COMMAND a terminal, as a shell has</source>
        <translation>Donner un terminal à COMMAND, comme à un shell</translation>
    </message>
    <message>
        <source>If the login or the connection fails, wait for Enter</source>
        <translation>Attendre Entrée si la connexion échoue</translation>
    </message>
    <message>
        <source>Plan to delete everything</source>
        <translation>Planifier la suppression de tout</translation>
    </message>
    <message>
        <source>Exit with 2 when there are changes</source>
        <translation>Sortir avec le code 2&#xa0;s’il y a des changements</translation>
    </message>
    <message>
        <source>Carry out a saved plan, without asking</source>
        <translation>Exécuter un plan enregistré, sans confirmation</translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation>Ne pas demander de confirmation</translation>
    </message>
    <message>
        <source>How many changes to send at once (default: %1)</source>
        <translation>Nombre de changements simultanés (défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to %1.</source>
        <translation>Indiquez un entier de 1 à %1.</translation>
    </message>
    <message>
        <source>The language to write (default: dot)</source>
        <translation>Le langage de sortie (défaut&#xa0;: dot)</translation>
    </message>
    <message>
        <source>Use dot or mermaid.</source>
        <translation>Utilisez dot ou mermaid.</translation>
    </message>
    <message>
        <source>Print Markdown, for a pull request</source>
        <translation>Afficher du Markdown, pour une pull request</translation>
    </message>
    <message>
        <source>Print JSON, for scripts</source>
        <translation>Afficher du JSON, pour les scripts</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Show the versions of Stackwright and its libraries</source>
        <translation>Afficher les versions, bibliothèques comprises</translation>
    </message>
    <message>
        <source>No command was given</source>
        <translation>Aucune commande n’a été indiquée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a second word</source>
        <translation>«&#xa0;%1&#xa0;» nécessite un second mot</translation>
    </message>
    <message>
        <source>There is no option %1</source>
        <translation>L’option %1 n’existe pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>«&#xa0;%1&#xa0;» n’accepte pas %2</translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <translation>%1 ne prend pas de valeur</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 nécessite une valeur</translation>
    </message>
    <message>
        <source>Write it as %1 %2.</source>
        <translation>Écrivez %1 %2.</translation>
    </message>
    <message>
        <source>%1 has two different values</source>
        <translation>%1 a deux valeurs différentes</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Ne l’indiquez qu’une fois.</translation>
    </message>
    <message>
        <source>The value of %1 is not valid</source>
        <translation>La valeur de %1 n’est pas valide</translation>
    </message>
    <message>
        <source>--json and --markdown cannot be combined</source>
        <translation>--json et --markdown sont incompatibles</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>N’en indiquez qu’un.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a stack file</source>
        <translation>«&#xa0;%1&#xa0;» nécessite un fichier de stack</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>«&#xa0;%1&#xa0;» nécessite %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many arguments</source>
        <translation>«&#xa0;%1&#xa0;» a trop d’arguments</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 est vide</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>Vouliez-vous dire --%1&#xa0;?</translation>
    </message>
    <message>
        <source>See: stackwright %1</source>
        <translation>Voir&#xa0;: stackwright %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>With --json there is no way to ask for confirmation</source>
        <translation>Avec --json, impossible de demander une confirmation</translation>
    </message>
    <message>
        <source>Add --auto-approve, or save a plan with plan --out and pass it to apply --plan.</source>
        <translation>Ajoutez --auto-approve, ou enregistrez un plan avec plan --out et passez-le à apply --plan.</translation>
    </message>
    <message>
        <source>--out would overwrite %1</source>
        <translation>--out écraserait %1</translation>
    </message>
    <message>
        <source>Give the plan a name of its own.</source>
        <translation>Donnez au plan son propre nom.</translation>
    </message>
    <message>
        <source>
Saved. To carry it out, run apply with --plan %1</source>
        <translation>
Enregistré. Pour l’exécuter, lancez apply avec --plan %1</translation>
    </message>
    <message>
        <source>Pinned host keys and any generated private key go into files beside --out.
Passwords are never written. It connects to machines that have no pin yet.</source>
        <translation>Les clés d’hôte épinglées et toute clé privée générée sont écrites à côté de
--out, jamais les mots de passe. Se connecte aux machines sans clé épinglée.</translation>
    </message>
    <message>
        <source>Check a stack file, without a cloud</source>
        <translation>Vérifier un fichier de stack, sans cloud</translation>
    </message>
    <message>
        <source>It reports all errors at once. A variable with no value counts as unknown.</source>
        <translation>Signale toutes les erreurs à la fois. Une variable sans valeur est inconnue.</translation>
    </message>
    <message>
        <source>Show what apply would change, and why</source>
        <translation>Montrer ce qu’apply changerait, et pourquoi</translation>
    </message>
    <message>
        <source>It reads the file, the state and the cloud, and changes none of them.</source>
        <translation>Lit le fichier, l’état et le cloud, sans rien y modifier.</translation>
    </message>
    <message>
        <source>Make the cloud match the file</source>
        <translation>Rendre le cloud conforme au fichier</translation>
    </message>
    <message>
        <source>It shows the plan and asks first. Ctrl-C stops it cleanly, and the next apply
goes on from there. --json needs --auto-approve or --plan.</source>
        <translation>Affiche le plan et demande confirmation. Ctrl-C l’arrête proprement, et le
prochain apply reprend de là. --json nécessite --auto-approve ou --plan.</translation>
    </message>
    <message>
        <source>Delete all that the stack made</source>
        <translation>Supprimer tout ce que la stack a créé</translation>
    </message>
    <message>
        <source>It shows the plan and asks first. What the stack only looks up is left alone.
--json needs --auto-approve.</source>
        <translation>Affiche le plan et demande confirmation. Ce que la stack ne fait que rechercher
n’est pas touché. --json nécessite --auto-approve.</translation>
    </message>
    <message>
        <source>Show the outputs of the last apply</source>
        <translation>Afficher les sorties du dernier apply</translation>
    </message>
    <message>
        <source>Sensitive values are masked. With NAME it prints that one value raw, even a
sensitive one; a list or a map is printed as JSON.</source>
        <translation>Les valeurs sensibles sont masquées. Avec NAME, affiche cette seule valeur,
brute, même sensible&#xa0;; une liste ou un dictionnaire s’affiche en JSON.</translation>
    </message>
    <message>
        <source>Print the dependency graph, without a cloud</source>
        <translation>Afficher le graphe de dépendances, sans cloud</translation>
    </message>
    <message>
        <source>An arrow leads from a resource to one that waits for it. It is dashed where
OpenStack needs an order that the file does not show.</source>
        <translation>Une flèche va d’une ressource à celle qui l’attend. Elle est en pointillé quand
OpenStack impose un ordre que le fichier ne montre pas.</translation>
    </message>
    <message>
        <source>Print a JSON Schema of stack files, for editors</source>
        <translation>Afficher le JSON Schema des fichiers de stack</translation>
    </message>
    <message>
        <source>An editor with a YAML language server then completes and checks a file that
starts with: # yaml-language-server: $schema=stackwright.schema.json</source>
        <translation>Un éditeur doté d’un serveur de langage YAML complète et vérifie alors un
fichier qui commence par&#xa0;:
# yaml-language-server: $schema=stackwright.schema.json</translation>
    </message>
    <message>
        <source>List the resources that the state holds</source>
        <translation>Lister les ressources de l’état</translation>
    </message>
    <message>
        <source>In a pipe it prints only their addresses, one a line.</source>
        <translation>Dans un tube, n’affiche que leurs adresses, une par ligne.</translation>
    </message>
    <message>
        <source>Show what the state knows of a resource</source>
        <translation>Afficher ce que l’état sait d’une ressource</translation>
    </message>
    <message>
        <source>A group&apos;s key shows its members, and no ADDRESS shows everything.
Sensitive values are masked.</source>
        <translation>La clé d’un groupe affiche ses membres&#xa0;; sans ADDRESS, tout est affiché.
Les valeurs sensibles sont masquées.</translation>
    </message>
    <message>
        <source>Rebuild a lost state from the marks in the cloud</source>
        <translation>Reconstruire un état perdu d’après les marques du cloud</translation>
    </message>
    <message>
        <source>Give it the file and the variables of the last apply. It changes nothing in
the cloud, lists what it cannot restore, and can be run again.</source>
        <translation>Donnez-lui le fichier et les variables du dernier apply. Ne change rien dans le
cloud, liste ce qui ne peut être restauré, et peut être relancé.</translation>
    </message>
    <message>
        <source>Drop a resource from the state, but not the cloud</source>
        <translation>Retirer une ressource de l’état, pas du cloud</translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. Ports and shorthands go too.</source>
        <translation>La clé d’un groupe vaut pour ses membres. Ports et formes abrégées suivent.</translation>
    </message>
    <message>
        <source>Give a resource another address in the state</source>
        <translation>Changer l’adresse d’une ressource dans l’état</translation>
    </message>
    <message>
        <source>A group&apos;s key stands for its members. &quot;moved_from&quot; in the file does the same
for every cloud and environment.</source>
        <translation>La clé d’un groupe vaut pour ses membres. «&#xa0;moved_from&#xa0;» dans le fichier fait de
même pour chaque cloud et chaque environnement.</translation>
    </message>
    <message>
        <source>Write the state as JSON</source>
        <translation>Écrire l’état en JSON</translation>
    </message>
    <message>
        <source>It goes to standard output without --out. Secrets stay encrypted, with
STACKWRIGHT_PASSPHRASE if that is set.</source>
        <translation>Sans --out, écrit sur la sortie standard. Les secrets restent chiffrés, avec
STACKWRIGHT_PASSPHRASE si elle est définie.</translation>
    </message>
    <message>
        <source>Take over an exported state</source>
        <translation>Reprendre un état exporté</translation>
    </message>
    <message>
        <source>It must be of the same stack and project, and have all that the state has.</source>
        <translation>Il doit venir de la même stack et du même projet, et contenir tout l’état.</translation>
    </message>
    <message>
        <source>Open a shell on a server or host, or run a command</source>
        <translation>Ouvrir un shell ou lancer une commande sur une machine</translation>
    </message>
    <message>
        <source>It takes the same bastions, keys and host keys as apply, and exits with the
command&apos;s status. The words of COMMAND are joined for the machine&apos;s shell.</source>
        <translation>Utilise les mêmes bastions, clés et clés d’hôte qu’apply, et sort avec le code
de la commande. Les mots de COMMAND sont joints pour le shell de la machine.</translation>
    </message>
    <message>
        <source>Make a stack file of a Terraform folder</source>
        <translation>Convertir un dossier Terraform en fichier de stack</translation>
    </message>
    <message>
        <source>Local modules become modules beside --out. It runs and fetches nothing.</source>
        <translation>Les modules locaux sont écrits à côté de --out. N’exécute ni ne télécharge rien.</translation>
    </message>
    <message>
        <source>Make a stack file of a Heat template</source>
        <translation>Convertir un modèle Heat en fichier de stack</translation>
    </message>
    <message>
        <source>Nested templates become modules beside --out. It only reads the template.</source>
        <translation>Les modèles imbriqués deviennent des modules à côté de --out.
Le modèle est seulement lu.</translation>
    </message>
    <message>
        <source>Make a stack file of RKE&apos;s cluster.yml</source>
        <translation>Convertir le cluster.yml de RKE en fichier de stack</translation>
    </message>
    <message>
        <source>The stack builds a new cluster. It does not take over a running one.</source>
        <translation>La stack construit un nouveau cluster, sans reprendre un cluster existant.</translation>
    </message>
    <message>
        <source>Write the stack for Terraform or OpenTofu</source>
        <translation>Écrire la stack pour Terraform ou OpenTofu</translation>
    </message>
    <message>
        <source>--out is a .tf file, or a folder for main.tf.
Only --import-blocks needs the state.</source>
        <translation>--out est un fichier .tf, ou un dossier pour main.tf.
Seul --import-blocks a besoin de l’état.</translation>
    </message>
    <message>
        <source>Write the stack as a Heat template</source>
        <translation>Écrire la stack comme modèle Heat</translation>
    </message>
    <message>
        <source>It needs no cloud. Each member of a group becomes a resource of its own.</source>
        <translation>Aucun cloud n’est requis. Chaque membre d’un groupe devient une ressource.</translation>
    </message>
    <message>
        <source>Write a configuration for ssh -F</source>
        <translation>Écrire une configuration pour ssh -F</translation>
    </message>
    <message>
        <source>Write an inventory for ansible -i</source>
        <translation>Écrire un inventaire pour ansible -i</translation>
    </message>
    <message>
        <source>Write contexts for the Docker hosts that use TLS</source>
        <translation>Écrire les contextes des hôtes Docker en TLS</translation>
    </message>
    <message>
        <source>--out is a folder for docker --config. Other contexts there stay as they are.</source>
        <translation>--out est un dossier pour docker --config. Ses autres contextes sont conservés.</translation>
    </message>
    <message>
        <source>Type &quot;yes&quot; to go ahead: </source>
        <translation>Tapez «&#xa0;yes&#xa0;» pour continuer&#xa0;: </translation>
    </message>
    <message>
        <source>Cancelled; nothing was changed</source>
        <translation>Annulé&#xa0;; rien n’a été modifié</translation>
    </message>
    <message>
        <source>The input ended with no answer; nothing was changed</source>
        <translation>L’entrée s’est terminée sans réponse&#xa0;; rien n’a été modifié</translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --auto-approve.</source>
        <translation>Pour continuer sans confirmation, ajoutez --auto-approve.</translation>
    </message>
    <message>
        <source>The plan was not approved; nothing was changed</source>
        <translation>Le plan n’a pas été approuvé&#xa0;; rien n’a été modifié</translation>
    </message>
    <message>
        <source>Only the whole word &quot;yes&quot; approves it.</source>
        <translation>Seul le mot «&#xa0;yes&#xa0;» en entier l’approuve.</translation>
    </message>
    <message>
        <source>Stopping cleanly. Press Ctrl-C again to stop at once.</source>
        <translation>Arrêt propre en cours. Refaites Ctrl-C pour arrêter immédiatement.</translation>
    </message>
    <message>
        <source>%1 is one of the files that were read</source>
        <translation>%1 est l’un des fichiers lus</translation>
    </message>
    <message>
        <source>%1 is there already, and is not a file</source>
        <translation>%1 existe déjà, et n’est pas un fichier</translation>
    </message>
    <message>
        <source>%1 is there already</source>
        <translation>%1 existe déjà</translation>
    </message>
    <message>
        <source>Nothing was written. Give --out another path, or add --force to replace it.</source>
        <translation>Rien n’a été écrit. Donnez un autre chemin à --out, ou ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Omis&#xa0;:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Resources carried over: %1.</source>
        <translation>Ressources reprises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>Rien n’a été omis.</translation>
    </message>
    <message>
        <source>Left out, and marked in the files: %1.</source>
        <translation>Omis, et signalé dans les fichiers&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs --out</source>
        <translation>«&#xa0;%1&#xa0;» nécessite --out</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Learning host keys</source>
        <translation>Collecte des clés d’hôte</translation>
    </message>
    <message>
        <source>Wrote %1, a generated private key that only you can read</source>
        <translation>Écrit&#xa0;: %1, une clé privée générée, lisible par vous uniquement</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hôtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>Essayez&#xa0;: %1</translation>
    </message>
    <message>
        <source>The stack %1 has no server or host yet</source>
        <translation>La stack %1 n’a encore ni serveur ni hôte</translation>
    </message>
    <message>
        <source>Apply it first, or check --cloud and --env.</source>
        <translation>Appliquez-la d’abord, ou vérifiez --cloud et --env.</translation>
    </message>
    <message>
        <source>Wrote Docker contexts, with their private keys, into %1</source>
        <translation>Contextes Docker écrits, avec leurs clés privées, dans %1</translation>
    </message>
    <message>
        <source>Contexts: %1</source>
        <translation>Contextes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is valid.</source>
        <translation>%1 est valide.</translation>
    </message>
    <message>
        <source>Passphrase of %1: </source>
        <translation>Phrase secrète de %1&#xa0;: </translation>
    </message>
    <message>
        <source>Keep it in the keychain? [y/N] </source>
        <translation>La garder dans le trousseau&#xa0;? [y/N] </translation>
    </message>
    <message>
        <source>The key %1 has a passphrase, and stays locked</source>
        <translation>La clé %1 a une phrase secrète, et reste verrouillée</translation>
    </message>
    <message>
        <source>Add it to your agent with `ssh-add`, or type it once on a terminal and keep it in the keychain.</source>
        <translation>Ajoutez-la à votre agent avec `ssh-add`, ou saisissez une fois la phrase dans un terminal et gardez-la dans le trousseau.</translation>
    </message>
    <message>
        <source>Password of %1 at %2: </source>
        <translation>Mot de passe de %1 sur %2&#xa0;: </translation>
    </message>
    <message>
        <source>Secret of application credential %1 at %2: </source>
        <translation>Secret de l’identifiant d’application %1 sur %2&#xa0;: </translation>
    </message>
    <message>
        <source>Passcode of %1 at %2: </source>
        <translation>Code OTP de %1 sur %2&#xa0;: </translation>
    </message>
    <message>
        <source>The sandbox&apos;s machines are simulated, so nothing is there to log in to</source>
        <translation>Les machines du bac à sable sont simulées&#xa0;; on ne peut pas s’y connecter</translation>
    </message>
    <message>
        <source>Apply the stack to a real cloud, and name that one with --cloud.</source>
        <translation>Appliquez la stack à un vrai cloud, et indiquez-le avec --cloud.</translation>
    </message>
    <message>
        <source>Its machines are:
  %1</source>
        <translation>Ses machines sont&#xa0;:
  %1</translation>
    </message>
    <message>
        <source>&quot;ssh&quot; needs the address of a machine</source>
        <translation>«&#xa0;ssh&#xa0;» nécessite l’adresse d’une machine</translation>
    </message>
    <message>
        <source>The stack has no server or host &quot;%1&quot;</source>
        <translation>La stack n’a pas de serveur ni d’hôte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing was run on %1: %2</source>
        <translation>Rien n’a été exécuté sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Check what the machine&apos;s sshd_config and authorized_keys allow.</source>
        <translation>Vérifiez ce qu’autorisent les fichiers sshd_config et authorized_keys de la machine.</translation>
    </message>
    <message>
        <source>The connection to %1, or to a bastion before it, ended: %2</source>
        <translation>La connexion à %1, ou à un bastion en amont, a pris fin&#xa0;: %2</translation>
    </message>
    <message>
        <source>What was running there may or may not have finished.</source>
        <translation>Ce qui s’y exécutait n’est peut-être pas terminé.</translation>
    </message>
    <message>
        <source>Press Enter to close. </source>
        <translation>Appuyez sur Entrée pour fermer. </translation>
    </message>
    <message>
        <source>The stack %1 has no object to take over</source>
        <translation>La stack %1 n’a aucun objet à reprendre</translation>
    </message>
    <message>
        <source>%1 is there already, and is not an earlier export of this stack in this project</source>
        <translation>%1 existe déjà, et n’est pas un export précédent de cette stack dans ce projet</translation>
    </message>
    <message>
        <source>Recovered: %1. Nothing was changed in the cloud.</source>
        <translation>Récupéré&#xa0;: %1. Rien n’a été modifié dans le cloud.</translation>
    </message>
    <message>
        <source>Forgotten: %1. They stay in the cloud, and are yours to delete.</source>
        <translation>Oublié&#xa0;: %1. Ces objets restent dans le cloud&#xa0;; à vous de les supprimer.</translation>
    </message>
    <message>
        <source>Moved: %1. Nothing was changed in the cloud.</source>
        <translation>Déplacé&#xa0;: %1. Rien n’a été modifié dans le cloud.</translation>
    </message>
    <message>
        <source>Imported: %1. Nothing was changed in the cloud.</source>
        <translation>Importé&#xa0;: %1. Rien n’a été modifié dans le cloud.</translation>
    </message>
    <message>
        <source>The state has no output &quot;%1&quot;</source>
        <translation>L’état n’a pas de sortie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Outputs appear after an apply.</source>
        <translation>Les sorties apparaissent après un déploiement.</translation>
    </message>
    <message>
        <source>The state holds no resources.</source>
        <translation>L’état ne contient aucune ressource.</translation>
    </message>
    <message>
        <source>The state holds no outputs. They appear after an apply.</source>
        <translation>L’état ne contient aucune sortie. Elles apparaissent après un déploiement.</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planification</translation>
    </message>
    <message numerus="yes">
        <source>*And %n more, which `stackwright plan` shows.*</source>
        <translation>
            <numerusform>*Et %n autre, qu’affiche `stackwright plan`.*</numerusform>
            <numerusform>*Et %n autres, qu’affiche `stackwright plan`.*</numerusform>
        </translation>
    </message>
    <message>
        <source>**Production**</source>
        <translation>**Production**</translation>
    </message>
    <message>
        <source>**Simulated**</source>
        <translation>**Simulé**</translation>
    </message>
    <message>
        <source>environment %1</source>
        <translation>environnement %1</translation>
    </message>
    <message>
        <source>cloud %1</source>
        <translation>cloud %1</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>projet %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>région %1</translation>
    </message>
    <message>
        <source>Plan to destroy %1</source>
        <translation>Plan de destruction de %1</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Plan pour %1</translation>
    </message>
    <message>
        <source>**It does not fit the project&apos;s quotas**, so it cannot be applied.</source>
        <translation>**Il dépasse les quotas du projet**, et ne peut donc pas être appliqué.</translation>
    </message>
    <message>
        <source>**Data loss:** %1</source>
        <translation>**Perte de données&#xa0;:** %1</translation>
    </message>
    <message>
        <source>**Outage:** %1</source>
        <translation>**Coupure&#xa0;:** %1</translation>
    </message>
    <message>
        <source>**Commands run on the computer that applies it:** %1</source>
        <translation>**Commandes exécutées sur l’ordinateur qui l’applique&#xa0;:** %1</translation>
    </message>
    <message>
        <source>**data loss**</source>
        <translation>**perte de données**</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>coupure</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>oublier</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>… et %n autre ligne</numerusform>
            <numerusform>… et %n autres lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Quotas</translation>
    </message>
    <message>
        <source>**No changes.**</source>
        <translation>**Aucun changement.**</translation>
    </message>
    <message>
        <source>What changes, and why</source>
        <translation>Ce qui change, et pourquoi</translation>
    </message>
    <message>
        <source>The plan failed</source>
        <translation>Le plan a échoué</translation>
    </message>
    <message>
        <source>  (forces replacement)</source>
        <translation>  (impose un remplacement)</translation>
    </message>
    <message>
        <source>data loss</source>
        <translation>perte de données</translation>
    </message>
    <message>
        <source>%1 -&gt; %2 of %3</source>
        <translation>%1 -&gt; %2 sur %3</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 de trop</translation>
    </message>
    <message>
        <source>Quotas:</source>
        <translation>Quotas&#xa0;:</translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation>Coupure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Data loss: %1</source>
        <translation>Perte de données&#xa0;: %1</translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to update, %3 to replace, %4 to delete.</source>
        <translation>Plan&#xa0;: %1 à créer, %2 à modifier, %3 à remplacer, %4 à supprimer.</translation>
    </message>
    <message>
        <source>No changes. There is nothing to destroy.</source>
        <translation>Aucun changement. Il n’y a rien à détruire.</translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation>Aucun changement. Tout ce que demande le fichier a été fait.</translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation>Aucun changement. Le cloud est conforme au fichier.</translation>
    </message>
    <message>
        <source>: forget, and leave in the cloud</source>
        <translation>&#xa0;: oublier, et laisser dans le cloud</translation>
    </message>
    <message>
        <source>Destroy this stack? It cannot be undone.</source>
        <translation>Détruire cette stack&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Apply these changes?</source>
        <translation>Appliquer ces changements&#xa0;?</translation>
    </message>
    <message>
        <source>%1 of %2 done after %3</source>
        <translation>Terminé&#xa0;: %1 sur %2, après %3</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 en échec</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en attente</translation>
    </message>
    <message>
        <source>%1 in progress</source>
        <translation>%1 en cours</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>nouvel essai</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignoré</translation>
    </message>
    <message>
        <source>Destroyed in %1</source>
        <translation>Détruit en %1</translation>
    </message>
    <message>
        <source>Applied in %1</source>
        <translation>Appliqué en %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Annulé après %1</translation>
    </message>
    <message>
        <source>Destroy failed after %1</source>
        <translation>Échec de la destruction après %1</translation>
    </message>
    <message>
        <source>Apply failed after %1</source>
        <translation>Échec du déploiement après %1</translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation>%1 créé(s)</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 modifié(s)</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 remplacé(s)</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 supprimé(s)</translation>
    </message>
    <message>
        <source>%1 not done</source>
        <translation>%1 non traité(s)</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>rien n’a changé</translation>
    </message>
    <message>
        <source> (simulated)</source>
        <translation> (simulé)</translation>
    </message>
    <message>
        <source>The next destroy goes on from here.</source>
        <translation>Le prochain destroy reprend ici.</translation>
    </message>
    <message>
        <source>The next apply goes on from here.</source>
        <translation>Le prochain apply reprend ici.</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>Sorties&#xa0;:</translation>
    </message>
    <message>
        <source>How many members it has.</source>
        <translation>Son nombre de membres.</translation>
    </message>
    <message>
        <source>A member for each entry of a map, or each text of a list.</source>
        <translation>Un membre par entrée d’un dictionnaire, ou par texte d’une liste.</translation>
    </message>
    <message>
        <source>False leaves it out.</source>
        <translation>La valeur false omet la ressource.</translation>
    </message>
    <message>
        <source>Further resources to wait for.</source>
        <translation>D’autres ressources à attendre.</translation>
    </message>
    <message>
        <source>Its former address, so that a rename changes nothing in the cloud.</source>
        <translation>Son ancienne adresse, pour qu’un renommage ne change rien dans le cloud.</translation>
    </message>
    <message>
        <source>In place of the cloud&apos;s own region.</source>
        <translation>À la place de la région du cloud.</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 1h30m.</source>
        <translation>Par exemple 90s, 10m ou 1h30m.</translation>
    </message>
    <message>
        <source>How long each action may take.</source>
        <translation>La durée maximale de chaque action.</translation>
    </message>
    <message>
        <source>Fields that never cause a change, or all.</source>
        <translation>Les champs qui ne provoquent jamais de changement, ou all.</translation>
    </message>
    <message>
        <source>A replacement makes the new object first.</source>
        <translation>Un remplacement crée d’abord le nouvel objet.</translation>
    </message>
    <message>
        <source>Refuses to delete, replace or rebuild it.</source>
        <translation>Refuse sa suppression, son remplacement et sa reconstruction.</translation>
    </message>
    <message>
        <source>A destroy forgets it and leaves it where it is.</source>
        <translation>Une destruction oublie l’objet et le laisse en place.</translation>
    </message>
    <message>
        <source>How many members a disruptive change takes at a time.</source>
        <translation>Le nombre de membres touchés à la fois par un changement perturbateur.</translation>
    </message>
    <message>
        <source>The ID of an existing object to take over.</source>
        <translation>L’ID d’un objet existant à reprendre.</translation>
    </message>
    <message>
        <source>The module&apos;s file, relative to this one.</source>
        <translation>Le fichier du module, relatif à celui-ci.</translation>
    </message>
    <message>
        <source>Values for the module&apos;s variables.</source>
        <translation>Les valeurs des variables du module.</translation>
    </message>
    <message>
        <source>The resources of another file.</source>
        <translation>Les ressources d’un autre fichier.</translation>
    </message>
    <message>
        <source>A name, an ID or filters. The object is read, never changed.</source>
        <translation>Un nom, un ID ou des filtres. L’objet est lu, jamais modifié.</translation>
    </message>
    <message>
        <source>Taken as it is, with no expressions.</source>
        <translation>Pris tel quel, sans expressions.</translation>
    </message>
    <message>
        <source>string, number, bool, any, list(T), map(T), object({...}), or a kind.</source>
        <translation>string, number, bool, any, list(T), map(T), object({...}), ou un type de ressource.</translation>
    </message>
    <message>
        <source>Without one, a value must be given.</source>
        <translation>En son absence, une valeur doit être fournie.</translation>
    </message>
    <message>
        <source>Masks the value, and encrypts it in the state.</source>
        <translation>Masque la valeur, et la chiffre dans l’état.</translation>
    </message>
    <message>
        <source>Asks for more care before a change.</source>
        <translation>Demande plus de précautions avant un changement.</translation>
    </message>
    <message>
        <source>The version of the format.</source>
        <translation>La version du format.</translation>
    </message>
    <message>
        <source>The stack&apos;s name within a project. A module needs none.</source>
        <translation>Le nom de la stack dans un projet. Un module n’en a pas besoin.</translation>
    </message>
    <message>
        <source>A cloud in clouds.yaml, or sandbox.</source>
        <translation>Un cloud de clouds.yaml, ou sandbox.</translation>
    </message>
    <message>
        <source>Values that the user, an environment or a module&apos;s caller chooses.</source>
        <translation>Les valeurs choisies par l’utilisateur, un environnement ou l’appelant d’un module.</translation>
    </message>
    <message>
        <source>Clouds and values, chosen with --env.</source>
        <translation>Des clouds et des valeurs, choisis avec --env.</translation>
    </message>
    <message>
        <source>Named values, read as local.NAME.</source>
        <translation>Des valeurs nommées, lues par local.NAME.</translation>
    </message>
    <message>
        <source>What is built or looked up.</source>
        <translation>Ce qui est construit ou recherché.</translation>
    </message>
    <message>
        <source>What an apply tells.</source>
        <translation>Ce qu’un déploiement renvoie.</translation>
    </message>
    <message>
        <source>Stackwright stack file</source>
        <translation>Fichier de stack Stackwright</translation>
    </message>
    <message>
        <source>Depends on %1</source>
        <translation>Dépend de %1</translation>
    </message>
    <message>
        <source>create</source>
        <translation>créer</translation>
    </message>
    <message>
        <source>created</source>
        <translation>créé</translation>
    </message>
    <message>
        <source>update</source>
        <translation>modifier</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>remplacer</translation>
    </message>
    <message>
        <source>replacing</source>
        <translation>remplacement</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>remplacé</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>supprimer</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>vérification</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot;, which needs no cloud</source>
        <translation>Stack «&#xa0;%1&#xa0;», sans cloud requis</translation>
    </message>
    <message>
        <source>Stack &quot;%1&quot; on cloud &quot;%2&quot;, project &quot;%3&quot;</source>
        <translation>Stack «&#xa0;%1&#xa0;» sur le cloud «&#xa0;%2&#xa0;», projet «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>, region &quot;%1&quot;</source>
        <translation>, région «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>, environment &quot;%1&quot;</source>
        <translation>, environnement «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source> (production)</source>
        <translation> (production)</translation>
    </message>
    <message>
        <source>error: The output cannot be written. Is the disk full?
</source>
        <translation>erreur&#xa0;: impossible d’écrire la sortie. Le disque est-il plein&#xa0;?
</translation>
    </message>
    <message>
        <source>
Stopped at once. The next run goes on from the journal.
</source>
        <translation>
Arrêt immédiat. La prochaine exécution reprend d’après le journal.
</translation>
    </message>
    <message>
        <source>%1 and %2 are connected already.</source>
        <translation>%1 et %2 sont déjà reliés.</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>Relier %1 à %2</translation>
    </message>
    <message>
        <source>Put %1 behind %2</source>
        <translation>Placer %1 derrière %2</translation>
    </message>
    <message>
        <source>The listeners of %1 come from an expression.</source>
        <translation>Les listeners de %1 proviennent d’une expression.</translation>
    </message>
    <message>
        <source>Only a record set of the type A holds such an address.</source>
        <translation>Seul un enregistrement de type A contient une telle adresse.</translation>
    </message>
    <message>
        <source>Put it on a network.</source>
        <translation>À déposer sur un réseau.</translation>
    </message>
    <message>
        <source>Put it on a load balancer.</source>
        <translation>À déposer sur un répartiteur de charge.</translation>
    </message>
    <message>
        <source>Put it on a listener or a load balancer.</source>
        <translation>À déposer sur un listener ou un répartiteur de charge.</translation>
    </message>
    <message>
        <source>Put it on a pool.</source>
        <translation>À déposer sur un pool.</translation>
    </message>
    <message>
        <source>Put it on a DNS zone.</source>
        <translation>À déposer sur une zone DNS.</translation>
    </message>
    <message>
        <source>%1 is a group, and its members cannot share one %2. Give %3 the same count.</source>
        <translation>%1 est un groupe, et ses membres ne peuvent pas partager une même ressource %2. Donnez le même nombre à %3.</translation>
    </message>
    <message>
        <source>%1 has several members. Pick one in the inspector.</source>
        <translation>%1 a plusieurs membres. Choisissez-en un dans l’inspecteur.</translation>
    </message>
    <message>
        <source>%1 exists already, and is only read.</source>
        <translation>%1 existe déjà, et est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation>%1 est pris par %2.</translation>
    </message>
    <message>
        <source>Give %1 to %2 as &quot;%3&quot;</source>
        <translation>Passer %1 à %2 comme «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no input or output that fits %2.</source>
        <translation>%1 n’a ni entrée ni sortie qui convienne à %2.</translation>
    </message>
    <message>
        <source>A router joins subnets, and %1 has none in this file.</source>
        <translation>Un routeur relie des sous-réseaux, et %1 n’en a aucun dans ce fichier.</translation>
    </message>
    <message>
        <source>To reach one machine through another, drag the ⊕ at its edge.</source>
        <translation>Pour joindre une machine via une autre, faites glisser le ⊕ sur son bord.</translation>
    </message>
    <message>
        <source>%1 connects only to these kinds: %2.</source>
        <translation>%1 ne se relie qu’à ces types&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The name does not say which format is meant.</source>
        <translation>Le nom n’indique pas le format voulu.</translation>
    </message>
    <message>
        <source>End it in .svg, .png or .pdf.</source>
        <translation>Terminez-le par .svg, .png ou .pdf.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Install Docker on %1</source>
        <translation>Installer Docker sur %1</translation>
    </message>
    <message>
        <source>%1 is a group, and a machine runs only one Docker.</source>
        <translation>%1 est un groupe, et une machine n’exécute qu’un seul Docker.</translation>
    </message>
    <message>
        <source>%1 is on %2 already.</source>
        <translation>%1 est déjà sur %2.</translation>
    </message>
    <message>
        <source>Run the steps on %1</source>
        <translation>Exécuter les étapes sur %1</translation>
    </message>
    <message>
        <source>Add %1 to the workers</source>
        <translation>Ajouter %1 aux workers</translation>
    </message>
    <message>
        <source>Make %1 the control plane</source>
        <translation>Faire de %1 le plan de contrôle</translation>
    </message>
    <message>
        <source>%1 is reached through %2 already.</source>
        <translation>%1 est déjà joint via %2.</translation>
    </message>
    <message>
        <source>%1 is itself reached through %2.</source>
        <translation>%1 est lui-même joint via %2.</translation>
    </message>
    <message>
        <source>The login of %1 is an expression. Change it in the inspector.</source>
        <translation>La connexion de %1 est une expression. Modifiez-la dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Reach %1 through %2</source>
        <translation>Joindre %1 via %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>With a free range</source>
        <translation>Avec une plage libre</translation>
    </message>
    <message>
        <source>private lan vpc</source>
        <translation>privé lan vpc network reseau</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>A virtual machine</source>
        <translation>Une machine virtuelle</translation>
    </message>
    <message>
        <source>instance vm compute</source>
        <translation>instance vm calcul compute server</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Routeur</translation>
    </message>
    <message>
        <source>A network&apos;s way out</source>
        <translation>La sortie d’un réseau</translation>
    </message>
    <message>
        <source>gateway internet nat</source>
        <translation>passerelle gateway internet nat router</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>A disk that lasts</source>
        <translation>Un disque persistant</translation>
    </message>
    <message>
        <source>storage block</source>
        <translation>stockage bloc</translation>
    </message>
    <message>
        <source>Floating IP</source>
        <translation>IP flottante</translation>
    </message>
    <message>
        <source>A public address</source>
        <translation>Une adresse publique</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>élastique floating</translation>
    </message>
    <message>
        <source>Security group</source>
        <translation>Groupe de sécurité</translation>
    </message>
    <message>
        <source>Firewall rules</source>
        <translation>Règles de pare-feu</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Paire de clés</translation>
    </message>
    <message>
        <source>A new SSH key</source>
        <translation>Une nouvelle clé SSH</translation>
    </message>
    <message>
        <source>login</source>
        <translation>connexion login keypair cle</translation>
    </message>
    <message>
        <source>Server group</source>
        <translation>Groupe de serveurs</translation>
    </message>
    <message>
        <source>Apart or together</source>
        <translation>Séparés ou regroupés</translation>
    </message>
    <message>
        <source>affinity placement</source>
        <translation>affinité affinity placement</translation>
    </message>
    <message>
        <source>Load balancer</source>
        <translation>Répartiteur de charge</translation>
    </message>
    <message>
        <source>Spreads traffic</source>
        <translation>Répartit le trafic</translation>
    </message>
    <message>
        <source>octavia lb vip</source>
        <translation>octavia lb vip load balancer repartiteur</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>Zone DNS</translation>
    </message>
    <message>
        <source>A domain</source>
        <translation>Un domaine</translation>
    </message>
    <message>
        <source>designate</source>
        <translation>designate</translation>
    </message>
    <message>
        <source>DNS record set</source>
        <translation>Enregistrements DNS</translation>
    </message>
    <message>
        <source>A name in a zone</source>
        <translation>Un nom dans une zone</translation>
    </message>
    <message>
        <source>cname txt mx</source>
        <translation>cname txt mx record</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>A machine that exists</source>
        <translation>Une machine existante</translation>
    </message>
    <message>
        <source>ssh bare metal bastion</source>
        <translation>ssh bare metal bastion host hote</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Provisionnement</translation>
    </message>
    <message>
        <source>Steps over SSH</source>
        <translation>Des étapes par SSH</translation>
    </message>
    <message>
        <source>script run upload</source>
        <translation>script exécuter envoyer run upload</translation>
    </message>
    <message>
        <source>Docker host</source>
        <translation>Hôte Docker</translation>
    </message>
    <message>
        <source>Docker on a machine</source>
        <translation>Docker sur une machine</translation>
    </message>
    <message>
        <source>containers swarm</source>
        <translation>conteneurs swarm</translation>
    </message>
    <message>
        <source>Kubernetes cluster</source>
        <translation>Cluster Kubernetes</translation>
    </message>
    <message>
        <source>Built with kubeadm</source>
        <translation>Construit avec kubeadm</translation>
    </message>
    <message>
        <source>k8s containers</source>
        <translation>k8s conteneurs</translation>
    </message>
    <message>
        <source>Random value</source>
        <translation>Valeur aléatoire</translation>
    </message>
    <message>
        <source>A password or an ID</source>
        <translation>Un mot de passe ou un ID</translation>
    </message>
    <message>
        <source>secret uuid generate</source>
        <translation>secret uuid générer random</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>Fichier local</translation>
    </message>
    <message>
        <source>Written here at apply</source>
        <translation>Écrit ici au déploiement</translation>
    </message>
    <message>
        <source>write inventory text</source>
        <translation>écrire inventaire texte</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Sous-réseau</translation>
    </message>
    <message>
        <source>A further range</source>
        <translation>Une plage de plus</translation>
    </message>
    <message>
        <source>cidr</source>
        <translation>cidr subnet</translation>
    </message>
    <message>
        <source>IPv6 subnet</source>
        <translation>Sous-réseau IPv6</translation>
    </message>
    <message>
        <source>With SLAAC</source>
        <translation>Avec SLAAC</translation>
    </message>
    <message>
        <source>cidr v6</source>
        <translation>cidr v6 subnet</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>A router&apos;s next hop</source>
        <translation>Un prochain saut</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statique</translation>
    </message>
    <message>
        <source>Uploaded from a file</source>
        <translation>Envoyée depuis un fichier</translation>
    </message>
    <message>
        <source>qcow2 iso glance</source>
        <translation>qcow2 iso glance</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>A volume as it is now</source>
        <translation>Un volume à cet instant</translation>
    </message>
    <message>
        <source>backup copy</source>
        <translation>sauvegarde copie snapshot</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>A login for a program</source>
        <translation>L’accès d’un programme</translation>
    </message>
    <message>
        <source>application secret keystone</source>
        <translation>application secret keystone credential</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>A fixed address</source>
        <translation>Une adresse fixe</translation>
    </message>
    <message>
        <source>interface nic vip</source>
        <translation>interface nic vip</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>From another file</source>
        <translation>Depuis un autre fichier</translation>
    </message>
    <message>
        <source>reuse include tier</source>
        <translation>réutiliser inclure couche</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>Listener</translation>
    </message>
    <message>
        <source>A balancer&apos;s port</source>
        <translation>Un port de répartiteur</translation>
    </message>
    <message>
        <source>frontend</source>
        <translation>frontend écouteur</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Behind a listener</source>
        <translation>Derrière un listener</translation>
    </message>
    <message>
        <source>backend balancer</source>
        <translation>backend répartiteur balancer</translation>
    </message>
    <message>
        <source>Pool member</source>
        <translation>Membre de pool</translation>
    </message>
    <message>
        <source>Takes a pool&apos;s traffic</source>
        <translation>Reçoit le trafic d’un pool</translation>
    </message>
    <message>
        <source>target balancer</source>
        <translation>cible répartiteur balancer</translation>
    </message>
    <message>
        <source>Health monitor</source>
        <translation>Sonde de santé</translation>
    </message>
    <message>
        <source>Checks a pool</source>
        <translation>Teste un pool</translation>
    </message>
    <message>
        <source>balancer</source>
        <translation>répartiteur balancer health monitor</translation>
    </message>
    <message>
        <source>Existing network</source>
        <translation>Réseau existant</translation>
    </message>
    <message>
        <source>Used, never changed</source>
        <translation>Utilisé, jamais modifié</translation>
    </message>
    <message>
        <source>lookup shared</source>
        <translation>recherche partagé</translation>
    </message>
    <message>
        <source>Put it on a router.</source>
        <translation>À déposer sur un routeur.</translation>
    </message>
    <message>
        <source>Put it on a volume.</source>
        <translation>À déposer sur un volume.</translation>
    </message>
    <message>
        <source>Put it on a server or a host.</source>
        <translation>À déposer sur un serveur ou un hôte.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>L’élément</translation>
    </message>
    <message>
        <source>Connect it to %1</source>
        <translation>Relier à %1</translation>
    </message>
    <message>
        <source>Not all of it is built</source>
        <translation>Construit en partie seulement</translation>
    </message>
    <message>
        <source>Data loss</source>
        <translation>Perte de données</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Coupure</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Plan de contrôle</translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>plan de contrôle</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Workers</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>worker</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 étape</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>existing</source>
        <translation>existant</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Afficher ou masquer</translation>
    </message>
    <message>
        <source>The stack brings its own %1, and another is there already.</source>
        <translation>La stack apporte son propre %1, et il en existe déjà un autre.</translation>
    </message>
    <message>
        <source>Nothing was saved. Save the stack in another folder.</source>
        <translation>Rien n’a été enregistré. Enregistrez la stack dans un autre dossier.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Save the stack in a folder that you can write to.</source>
        <translation>Enregistrez la stack dans un dossier accessible en écriture.</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatoire</translation>
    </message>
    <message>
        <source>The host that the step runs on</source>
        <translation>L’hôte sur lequel l’étape s’exécute</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>Bloqué par %1</translation>
    </message>
    <message>
        <source>All its members</source>
        <translation>Tous ses membres</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Un chacun</translation>
    </message>
    <message>
        <source>Of this file</source>
        <translation>De ce fichier</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Ajouter une variable</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>Ajouter un environnement</translation>
    </message>
    <message>
        <source>Add a local</source>
        <translation>Ajouter une valeur locale</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ajouter une sortie</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus dans le fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name here.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir de nom ici.</translation>
    </message>
    <message>
        <source>Start with a letter, and use letters, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>Commencez par une lettre, et utilisez des lettres, des chiffres, «&#xa0;_&#xa0;» et «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà pris.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries</source>
        <translation>
            <numerusform>Supprimer %n entrée</numerusform>
            <numerusform>Supprimer %n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>replaces, loses data</source>
        <translation>remplace, perd les données</translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it, and its data is lost.</source>
        <translation>Une fois la ressource créée, un changement la remplace, et ses données sont perdues.</translation>
    </message>
    <message>
        <source>change replaces it</source>
        <translation>changer remplace</translation>
    </message>
    <message>
        <source>Once it is built, a change replaces it.</source>
        <translation>Une fois la ressource créée, un changement la remplace.</translation>
    </message>
    <message>
        <source>change loses data</source>
        <translation>changer perd des données</translation>
    </message>
    <message>
        <source>Once it is built, a change loses data.</source>
        <translation>Une fois la ressource créée, un changement fait perdre des données.</translation>
    </message>
    <message>
        <source>change causes outage</source>
        <translation>changer coupe le service</translation>
    </message>
    <message>
        <source>Once it is built, a change causes an outage.</source>
        <translation>Une fois la ressource créée, un changement provoque une coupure.</translation>
    </message>
    <message>
        <source>shrinking loses data</source>
        <translation>réduire perd les données</translation>
    </message>
    <message>
        <source>Its data is then lost.</source>
        <translation>Ses données sont alors perdues.</translation>
    </message>
    <message>
        <source>No: the stack makes its own</source>
        <translation>Non&#xa0;: la stack crée le sien</translation>
    </message>
    <message>
        <source>deletes this one</source>
        <translation>supprime celui-ci</translation>
    </message>
    <message>
        <source>The next plan deletes the object that this stack made.</source>
        <translation>Le prochain plan supprime l’objet créé par cette stack.</translation>
    </message>
    <message>
        <source>Choose or type one</source>
        <translation>Choisir ou saisir</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Cycle de vie</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>A value here is plain text in the file. The Values pane saves nothing.</source>
        <translation>Une valeur saisie ici est en clair dans le fichier. Le panneau Valeurs n’enregistre rien.</translation>
    </message>
    <message>
        <source>No default</source>
        <translation>Aucune valeur par défaut</translation>
    </message>
    <message>
        <source>Its default</source>
        <translation>Sa valeur par défaut</translation>
    </message>
    <message>
        <source>The stack has no variables. Add one in the outline.</source>
        <translation>La stack n’a pas de variables. Ajoutez-en une dans la structure.</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>une liste de %1</translation>
    </message>
    <message>
        <source>a map of %1</source>
        <translation>un dictionnaire de %1</translation>
    </message>
    <message>
        <source>It has no outputs.</source>
        <translation>Aucune sortie.</translation>
    </message>
    <message>
        <source>Outputs: %1</source>
        <translation>Sorties&#xa0;: %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Kept out of the file</source>
        <translation>Gardé hors du fichier</translation>
    </message>
    <message>
        <source>It goes to a sensitive variable, whose value lasts until the file is closed.</source>
        <translation>Il va dans une variable sensible, dont la valeur dure jusqu’à la fermeture du fichier.</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1, élément %2</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Ajouter à %1</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>En ajouter un autre</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the YAML pane</source>
        <translation>
            <numerusform>%n autre dans le panneau YAML</numerusform>
            <numerusform>%n autres dans le panneau YAML</numerusform>
        </translation>
    </message>
    <message>
        <source>TCP %1 from anywhere</source>
        <translation>TCP %1 de partout</translation>
    </message>
    <message>
        <source>TCP %1 from this group</source>
        <translation>TCP %1 depuis ce groupe</translation>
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
        <translation>ICMP de partout</translation>
    </message>
    <message>
        <source>All from this group</source>
        <translation>Tout depuis ce groupe</translation>
    </message>
    <message>
        <source>Any protocol</source>
        <translation>Tout protocole</translation>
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
        <translation>Bureau à distance</translation>
    </message>
    <message>
        <source>Kubernetes API</source>
        <translation>API Kubernetes</translation>
    </message>
    <message>
        <source>Another port</source>
        <translation>Autre port</translation>
    </message>
    <message>
        <source>Goes on when the host is back.</source>
        <translation>Continue au retour de l’hôte.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Upload %1</source>
        <translation>Envoyer %1</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>Télécharger %1</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Wait for %1 %2</source>
        <translation>Attendre %1 %2</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Run commands</source>
        <translation>Exécuter des commandes</translation>
    </message>
    <message>
        <source>Run a script file</source>
        <translation>Exécuter un script</translation>
    </message>
    <message>
        <source>Upload a file or folder</source>
        <translation>Envoyer un fichier ou un dossier</translation>
    </message>
    <message>
        <source>Write a file</source>
        <translation>Écrire un fichier</translation>
    </message>
    <message>
        <source>Download a file</source>
        <translation>Télécharger un fichier</translation>
    </message>
    <message>
        <source>Wait for a port</source>
        <translation>Attendre un port</translation>
    </message>
    <message>
        <source>Wait for a file</source>
        <translation>Attendre un fichier</translation>
    </message>
    <message>
        <source>Wait for a socket</source>
        <translation>Attendre un socket</translation>
    </message>
    <message>
        <source>Wait for a command to succeed</source>
        <translation>Attendre le succès d’une commande</translation>
    </message>
    <message>
        <source>Wait for a web address</source>
        <translation>Attendre une adresse web</translation>
    </message>
    <message>
        <source>Run commands on this computer</source>
        <translation>Exécuter des commandes sur cet ordinateur</translation>
    </message>
    <message>
        <source>here</source>
        <translation>local</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Disparu</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>Déployé</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>En dérive</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>As the last run left it</source>
        <translation>Selon la dernière exécution</translation>
    </message>
    <message>
        <source>Refreshed at %1</source>
        <translation>Actualisé à %1</translation>
    </message>
    <message>
        <source>Refreshed on %1</source>
        <translation>Actualisé le %1</translation>
    </message>
    <message>
        <source>TERMINAL names &quot;%1&quot;, which was not found.</source>
        <translation>TERMINAL désigne «&#xa0;%1&#xa0;», qui est introuvable.</translation>
    </message>
    <message>
        <source>Correct or unset it, then start the studio again.</source>
        <translation>Corrigez ou supprimez cette variable, puis relancez le studio.</translation>
    </message>
    <message>
        <source>No terminal emulator was found.</source>
        <translation>Aucun émulateur de terminal n’a été trouvé.</translation>
    </message>
    <message>
        <source>Install one such as kitty, or name yours in TERMINAL. In any terminal, &quot;stackwright ssh FILE ADDRESS&quot; does the same.</source>
        <translation>Installez-en un, comme kitty, ou indiquez le vôtre dans TERMINAL. Dans tout terminal, «&#xa0;stackwright ssh FILE ADDRESS&#xa0;» fait de même.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 est introuvable.</translation>
    </message>
    <message>
        <source>The terminal runs the &quot;stackwright&quot; program, which belongs beside the studio.</source>
        <translation>Le terminal exécute le programme «&#xa0;stackwright&#xa0;», qui doit se trouver à côté du studio.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>Impossible de lancer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Name another terminal emulator in TERMINAL.</source>
        <translation>Indiquez un autre émulateur de terminal dans TERMINAL.</translation>
    </message>
    <message>
        <source>The cloud to use; &quot;sandbox&quot; is simulated.</source>
        <translation>Le cloud à utiliser&#xa0;; «&#xa0;sandbox&#xa0;» est simulé.</translation>
    </message>
    <message>
        <source>One of the file&apos;s environments.</source>
        <translation>Un des environnements du fichier.</translation>
    </message>
    <message>
        <source>Gives a variable a value. May be repeated.</source>
        <translation>Donne une valeur à une variable. Répétable.</translation>
    </message>
    <message>
        <source>A file of values. May be repeated.</source>
        <translation>Un fichier de valeurs. Répétable.</translation>
    </message>
    <message>
        <source>Where state is kept, in place of .stackwright beside the file.</source>
        <translation>Le dossier d’état, à la place de .stackwright à côté du fichier.</translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.</source>
        <translation>Planifiez une infrastructure OpenStack, et suivez sa construction.</translation>
    </message>
    <message>
        <source>The stack file to open.</source>
        <translation>Le fichier de stack à ouvrir.</translation>
    </message>
    <message>
        <source>Give one stack file at most.</source>
        <translation>Indiquez au plus un fichier de stack.</translation>
    </message>
    <message>
        <source>--var needs a name and a value, as in --var servers=3.</source>
        <translation>--var nécessite un nom et une valeur, comme dans --var servers=3.</translation>
    </message>
    <message>
        <source>All that it needs is ready. It starts when another step makes room.</source>
        <translation>Ses prérequis sont prêts. Le démarrage attend qu’une autre étape libère une place.</translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n omis</numerusform>
            <numerusform>%n omis</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Bloqué par</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Attend</translation>
    </message>
    <message>
        <source>It blocked</source>
        <translation>A bloqué</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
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
        <translation>Définition</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Selon le plan</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Dépend de</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>Requis par</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n ressource</numerusform>
            <numerusform>%n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Runs here</source>
        <translation>S’exécute ici</translation>
    </message>
    <message>
        <source>Forces replacement</source>
        <translation>Impose un remplacement</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(non défini)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>3 waiting</comment>
        <translation>%2&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n inchangé</numerusform>
            <numerusform>%n inchangés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>3 to create</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>Existant</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Détruire</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulé)</translation>
    </message>
    <message>
        <source>Destroy on %1</source>
        <translation>Destruction sur %1</translation>
    </message>
    <message>
        <source>Apply on %1</source>
        <translation>Déploiement sur %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompu</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>Past run</source>
        <translation>Exécution passée</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n en échec</numerusform>
            <numerusform>%n en échec</numerusform>
        </translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Sans réponse</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n times</source>
        <translation>
            <numerusform>Envoyé %n fois</numerusform>
            <numerusform>Envoyé %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polled %n times</source>
        <translation>
            <numerusform>Interrogé %n fois</numerusform>
            <numerusform>Interrogé %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Shared with others that waited</source>
        <translation>Partagé avec d’autres en attente</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Creating</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créé</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Remplacement</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Suppression</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Causes an outage</source>
        <translation>Provoque une coupure</translation>
    </message>
    <message>
        <source>Its data will be lost</source>
        <translation>Ses données seront perdues</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a state, then what it waits for or why</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a state, then its cause</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n created</source>
        <translation>
            <numerusform>%n créé</numerusform>
            <numerusform>%n créés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated</source>
        <translation>
            <numerusform>%n modifié</numerusform>
            <numerusform>%n modifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n remplacé</numerusform>
            <numerusform>%n remplacés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n supprimé</numerusform>
            <numerusform>%n supprimés</numerusform>
        </translation>
    </message>
    <message>
        <source>no change completed</source>
        <translation>aucun changement terminé</translation>
    </message>
    <message>
        <source>&amp;New stack</source>
        <translation>&amp;Nouvelle stack</translation>
    </message>
    <message>
        <source>Start from an empty canvas</source>
        <translation>Partir d’un canevas vide</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Search commands and resources…</source>
        <translation>&amp;Rechercher une commande ou une ressource…</translation>
    </message>
    <message>
        <source>&amp;Topology</source>
        <translation>&amp;Topologie</translation>
    </message>
    <message>
        <source>Draw the stack</source>
        <translation>Dessiner la stack</translation>
    </message>
    <message>
        <source>Ru&amp;n</source>
        <translation>E&amp;xécution</translation>
    </message>
    <message>
        <source>The dependency graph, and a run&apos;s progress</source>
        <translation>Le graphe de dépendances, et l’avancement d’une exécution</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>Show or hide the text</source>
        <translation>Afficher ou masquer le texte</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation>Ouvrir un fichier de stack</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>Ouvrir l’e&amp;xemple</translation>
    </message>
    <message>
        <source>Open an example on the simulated cloud</source>
        <translation>Ouvrir un exemple sur le cloud simulé</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Re&amp;charger</translation>
    </message>
    <message>
        <source>Read the file and the list of clouds again</source>
        <translation>Relire le fichier et la liste des clouds</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Planifier</translation>
    </message>
    <message>
        <source>Compare the file with the cloud, and change nothing</source>
        <translation>Comparer le fichier au cloud, sans rien modifier</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source>Carry out the plan, and no more</source>
        <translation>Exécuter le plan, et rien de plus</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>&amp;Simuler</translation>
    </message>
    <message>
        <source>Play the plan on a simulated copy of the project, with its images, flavors and quotas</source>
        <translation>Jouer le plan sur une copie simulée du projet, avec ses images, gabarits et quotas</translation>
    </message>
    <message>
        <source>Rehearse with &amp;faults</source>
        <translation>Simuler avec pa&amp;nnes</translation>
    </message>
    <message>
        <source>Rehearse while about one request in five fails</source>
        <translation>Simuler en faisant échouer environ une requête sur cinq</translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation>&amp;Réessayer les échecs</translation>
    </message>
    <message>
        <source>Plan again, and go on if that is no more than what was approved</source>
        <translation>Replanifier, et continuer si cela ne dépasse pas ce qui a été approuvé</translation>
    </message>
    <message>
        <source>Run the selection a&amp;gain</source>
        <translation>R&amp;elancer la sélection</translation>
    </message>
    <message>
        <source>Go on where the selected steps or installer stopped, or plan to run them once more</source>
        <translation>Reprendre là où les étapes ou l’installation sélectionnées se sont arrêtées, ou planifier leur relance</translation>
    </message>
    <message>
        <source>Plan &amp;only the selection</source>
        <translation>Planifier la sélecti&amp;on seule</translation>
    </message>
    <message>
        <source>Plan the selected resources and what they need, and leave the rest for later</source>
        <translation>Planifier les ressources sélectionnées et leurs prérequis, et remettre le reste à plus tard</translation>
    </message>
    <message>
        <source>Plan to rep&amp;lace the selection</source>
        <translation>Planifier le remp&amp;lacement de la sélection</translation>
    </message>
    <message>
        <source>Plan to delete it and make it anew, although nothing calls for that</source>
        <translation>Planifier sa suppression et sa recréation, même si rien ne l’exige</translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation>Suspendre le déploie&amp;ment</translation>
    </message>
    <message>
        <source>Let the members that are changing finish, and hold the rest</source>
        <translation>Laisser finir les membres en cours de changement, et retenir les autres</translation>
    </message>
    <message>
        <source>D&amp;iscard the plan</source>
        <translation>A&amp;bandonner le plan</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>Stop cleanly; the next plan goes on from there</source>
        <translation>Arrêter proprement&#xa0;; le prochain plan reprend de là</translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation>&amp;Détruire…</translation>
    </message>
    <message>
        <source>Plan to delete all that this stack made</source>
        <translation>Planifier la suppression de tout ce que cette stack a créé</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom ava&amp;nt</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>A&amp;juster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>Taille rée&amp;lle</translation>
    </message>
    <message>
        <source>&amp;Reset panes</source>
        <translation>Ré&amp;initialiser les panneaux</translation>
    </message>
    <message>
        <source>&amp;About Stackwright</source>
        <translation>À &amp;propos de Stackwright</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>With faults</source>
        <translation>Avec pannes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Cannot write the example to %1: %2</source>
        <translation>Impossible d’écrire l’exemple dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Make that folder writable, or open a stack file of your own.</source>
        <translation>Rendez ce dossier accessible en écriture, ou ouvrez un de vos fichiers de stack.</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>Voir les problèmes</translation>
    </message>
    <message>
        <source>Give values</source>
        <translation>Saisir les valeurs</translation>
    </message>
    <message>
        <source>Show outputs</source>
        <translation>Voir les sorties</translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation>Choisir un cloud</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Replanifier</translation>
    </message>
    <message>
        <source>Retry what failed</source>
        <translation>Réessayer les échecs</translation>
    </message>
    <message>
        <source>Take over and plan</source>
        <translation>Reprendre la stack et planifier</translation>
    </message>
    <message>
        <source>Recover the state</source>
        <translation>Récupérer l’état</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>To plan, give a value for %1.</source>
        <translation>Pour planifier, donnez une valeur à %1.</translation>
    </message>
    <message>
        <source>Destroyed in %1: %2.</source>
        <translation>Détruit en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Applied in %1: %2.</source>
        <translation>Appliqué en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cancelled after %1: %2.</source>
        <translation>Annulé après %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing is lost. The next plan goes on from here.</source>
        <translation>Rien n’est perdu. Le prochain plan reprend ici.</translation>
    </message>
    <message>
        <source>Stopped after %1: %2 failed, %3 skipped, %4.</source>
        <translation>Arrêté après %1&#xa0;: %2 en échec, %3 ignoré(s), %4.</translation>
    </message>
    <message>
        <source>Nothing real was changed, and the plan still stands.</source>
        <translation>Rien de réel n’a été modifié, et le plan reste valable.</translation>
    </message>
    <message>
        <source>The rehearsal failed. %1</source>
        <translation>La simulation a échoué. %1</translation>
    </message>
    <message>
        <source>The rehearsal was cancelled.</source>
        <translation>La simulation a été annulée.</translation>
    </message>
    <message>
        <source>The rehearsal succeeded: %1.</source>
        <translation>La simulation a réussi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The last destroy on %1 was interrupted after %2 of %3 changes.</source>
        <translation>La dernière destruction sur %1 a été interrompue après %2 des %3 changements.</translation>
    </message>
    <message>
        <source>The last apply on %1 was interrupted after %2 of %3 changes.</source>
        <translation>Le dernier déploiement sur %1 a été interrompu après %2 des %3 changements.</translation>
    </message>
    <message>
        <source>Nothing is lost. Give any variables the values that it had, and Resume plans the rest.</source>
        <translation>Rien n’est perdu. Redonnez aux variables leurs valeurs d’alors, et Reprendre planifiera le reste.</translation>
    </message>
    <message>
        <source>The state is rebuilt. Resources recovered: %1.</source>
        <translation>L’état est reconstruit. Ressources récupérées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed in the cloud.</source>
        <translation>Rien n’a été modifié dans le cloud.</translation>
    </message>
    <message>
        <source>Not everything could be restored. Read Problems before you apply.</source>
        <translation>Tout n’a pas pu être restauré. Lisez le panneau Problèmes avant d’appliquer.</translation>
    </message>
    <message>
        <source>The work did not finish.</source>
        <translation>L’opération n’a pas abouti.</translation>
    </message>
    <message>
        <source>Give this stack another name. Take over only if this file replaces the other one: what it lacks will be planned for deletion.</source>
        <translation>Donnez un autre nom à cette stack. Ne la reprenez que si ce fichier remplace l’autre&#xa0;: le plan supprimera ce qui n’y figure pas.</translation>
    </message>
    <message>
        <source>If their state is lost, it can be rebuilt from their marks. If a colleague has it, use theirs.</source>
        <translation>Si leur état est perdu, il peut être reconstruit d’après leurs marques. Si un collègue l’a, utilisez le sien.</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n errors.</source>
        <translation>
            <numerusform>C’est la première de %n erreur.</numerusform>
            <numerusform>C’est la première de %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever can read this file can read &quot;%1&quot; of %2.</source>
        <translation>Quiconque peut lire ce fichier peut lire le champ «&#xa0;%1&#xa0;» de %2.</translation>
    </message>
    <message>
        <source>Move it to a sensitive variable, with the lock beside it in the inspector.</source>
        <translation>Déplacez-le dans une variable sensible, avec le cadenas voisin dans l’inspecteur.</translation>
    </message>
    <message>
        <source>It is for another stack, cloud or environment than the run that failed.</source>
        <translation>Il vise une autre stack, un autre cloud ou un autre environnement que l’exécution en échec.</translation>
    </message>
    <message>
        <source>It changes %1, which the failed run had not left unfinished.</source>
        <translation>Il modifie %1, que l’exécution en échec n’avait pas laissé inachevé.</translation>
    </message>
    <message>
        <source>What it would do to %1 is not what was approved.</source>
        <translation>Ce qu’il ferait à %1 n’est pas ce qui a été approuvé.</translation>
    </message>
    <message>
        <source>It causes an outage or a loss of data on %1 that was not approved.</source>
        <translation>Il provoque sur %1 une coupure ou une perte de données non approuvée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 differs from what was approved.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» de %2 diffère de ce qui a été approuvé.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and replace %2</source>
        <translation>En supprimer %1 et en remplacer %2</translation>
    </message>
    <message>
        <source>Delete 1 resource</source>
        <translation>Supprimer 1 ressource</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>Supprimer %n ressource</numerusform>
            <numerusform>Supprimer %n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace 1 resource</source>
        <translation>Remplacer 1 ressource</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n resources</source>
        <translation>
            <numerusform>Remplacer %n ressource</numerusform>
            <numerusform>Remplacer %n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply 1 change</source>
        <translation>Appliquer 1 changement</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n changes</source>
        <translation>
            <numerusform>Appliquer %n changement</numerusform>
            <numerusform>Appliquer %n changements</numerusform>
        </translation>
    </message>
    <message>
        <source>Data will be lost on %1.</source>
        <translation>Des données seront perdues sur %1.</translation>
    </message>
    <message>
        <source>Destroy the stack “%1”?</source>
        <translation>Détruire la stack «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Apply this plan to “%1”?</source>
        <translation>Appliquer ce plan à «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>Nothing will be deleted or replaced.</source>
        <translation>Rien ne sera supprimé ni remplacé.</translation>
    </message>
    <message>
        <source>There will be an outage on %1.</source>
        <translation>Il y aura une coupure sur %1.</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Retour au plan</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot of each disk first</source>
        <translation>Prendre d’abord un &amp;instantané de chaque disque</translation>
    </message>
    <message>
        <source>A server&apos;s disk becomes an image, and a volume is copied to another. They count against your quota until you delete them.</source>
        <translation>Le disque d’un serveur devient une image, et un volume est copié dans un autre. Ils comptent dans votre quota jusqu’à leur suppression.</translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation>C’est un environnement de production.</translation>
    </message>
    <message>
        <source>Cancel the run on “%1” and close?</source>
        <translation>Annuler l’exécution sur «&#xa0;%1&#xa0;» et fermer&#xa0;?</translation>
    </message>
    <message>
        <source>The window closes once the run has stopped cleanly. What is finished stays, and the next plan goes on from there.</source>
        <translation>La fenêtre se ferme une fois l’exécution arrêtée proprement. Ce qui est terminé reste, et le prochain plan reprend de là.</translation>
    </message>
    <message>
        <source>Cancel the run and close</source>
        <translation>Annuler l’exécution et fermer</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Continuer l’exécution</translation>
    </message>
    <message>
        <source>Empty stack</source>
        <translation>Stack vide</translation>
    </message>
    <message>
        <source>Draw your own from the palette</source>
        <translation>Dessinez la vôtre avec la palette</translation>
    </message>
    <message>
        <source>One server</source>
        <translation>Un serveur</translation>
    </message>
    <message>
        <source>With a network, a router and a public address</source>
        <translation>Avec un réseau, un routeur et une adresse publique</translation>
    </message>
    <message>
        <source>Behind a bastion</source>
        <translation>Derrière un bastion</translation>
    </message>
    <message>
        <source>A private network that only one host can reach</source>
        <translation>Un réseau privé joignable par un seul hôte</translation>
    </message>
    <message>
        <source>Web and database</source>
        <translation>Web et base de données</translation>
    </message>
    <message>
        <source>Two web servers, and a database on a volume</source>
        <translation>Deux serveurs web, et une base sur un volume</translation>
    </message>
    <message>
        <source>Load-balanced shop</source>
        <translation>Boutique avec répartiteur</translation>
    </message>
    <message>
        <source>A web tier, a protected database and two environments</source>
        <translation>Une couche web, une base protégée, deux environnements</translation>
    </message>
    <message>
        <source>A server with Docker, ready for your client over TLS</source>
        <translation>Un serveur Docker, prêt pour votre client en TLS</translation>
    </message>
    <message>
        <source>A control plane and two workers, with a kubeconfig</source>
        <translation>Un plan de contrôle, deux workers et un kubeconfig</translation>
    </message>
    <message>
        <source>Imported from the project %1.</source>
        <translation>Importé depuis le projet %1.</translation>
    </message>
    <message>
        <source>The first apply adopts these objects. From then on this stack changes and destroys them, and the lines with &quot;adopt&quot; can go.</source>
        <translation>La première application adopte ces objets. Dès lors, cette stack les modifie et les détruit, et les lignes «&#xa0;adopt&#xa0;» peuvent être retirées.</translation>
    </message>
    <message>
        <source>The cloud does not tell a server&apos;s user data. Add it before that apply: later it would replace the server.</source>
        <translation>Le cloud ne révèle pas les données utilisateur d’un serveur. Ajoutez-les avant cette application&#xa0;: plus tard, cela remplacerait le serveur.</translation>
    </message>
    <message>
        <source>The project holds objects of a stack named &quot;%1&quot; already</source>
        <translation>Le projet contient déjà des objets d’une stack nommée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Choose another name. If it is that stack whose state is lost, use &quot;stackwright state recover&quot;.</source>
        <translation>Choisissez un autre nom. S’il s’agit de cette stack et que son état est perdu, utilisez «&#xa0;stackwright state recover&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is chosen to be imported</source>
        <translation>Rien n’est choisi pour l’import</translation>
    </message>
    <message>
        <source>Choose at least one of the project&apos;s objects.</source>
        <translation>Choisissez au moins un objet du projet.</translation>
    </message>
    <message>
        <source>Your application credentials are not imported</source>
        <translation>Vos identifiants d’application ne sont pas importés</translation>
    </message>
    <message>
        <source>They are logins of yours, and the cloud does not tell their secrets.</source>
        <translation>Ce sont vos propres accès, et le cloud ne révèle pas leurs secrets.</translation>
    </message>
    <message>
        <source>It names an address group, which a stack cannot.</source>
        <translation>Elle désigne un groupe d’adresses, ce qu’une stack ne peut pas faire.</translation>
    </message>
    <message>
        <source>You cannot see the %1 %2 that it names.</source>
        <translation>Vous ne pouvez pas voir l’objet %1 %2 qui y est désigné.</translation>
    </message>
    <message>
        <source>It seems to hold a secret, which is not copied. It stays as it is in the cloud.</source>
        <translation>Cela semble contenir un secret, qui n’est pas copié. Il reste tel quel dans le cloud.</translation>
    </message>
    <message>
        <source>It is in %1. Import it once it is at rest.</source>
        <translation>Son statut est %1. Importez-le une fois au repos.</translation>
    </message>
    <message>
        <source>Its ports could not be listed.</source>
        <translation>Ses ports n’ont pas pu être listés.</translation>
    </message>
    <message>
        <source>Its boot volume could not be read.</source>
        <translation>Son volume de démarrage n’a pas pu être lu.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>Sa suppression est en cours.</translation>
    </message>
    <message>
        <source>It is in %1, so a plan would replace it. Mend it or delete it.</source>
        <translation>Son statut est %1&#xa0;; un plan le remplacerait donc. Réparez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>A stack uploads an image from a file, and this one has none here. What uses it names it.</source>
        <translation>Une stack téléverse une image depuis un fichier, et celle-ci n’en a pas ici. Ce qui l’utilise la désigne par son nom.</translation>
    </message>
    <message>
        <source>rules: %1</source>
        <translation>règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>vers %1</translation>
    </message>
    <message>
        <source>The stack &quot;%1&quot; manages it. Let that one forget it first.</source>
        <translation>La stack «&#xa0;%1&#xa0;» gère cet objet. Faites-le-lui d’abord oublier.</translation>
    </message>
    <message>
        <source>Kubernetes manages it.</source>
        <translation>Kubernetes gère cet objet.</translation>
    </message>
    <message>
        <source>It is in use by %1.</source>
        <translation>Cet objet est utilisé par %1.</translation>
    </message>
    <message>
        <source>Other projects may use it.</source>
        <translation>D’autres projets peuvent l’utiliser.</translation>
    </message>
    <message>
        <source>Only the rules that were added to it are taken.</source>
        <translation>Seules les règles qui y ont été ajoutées sont reprises.</translation>
    </message>
    <message>
        <source>It belongs to you, so your other projects may use it too.</source>
        <translation>Cet objet vous appartient&#xa0;; vos autres projets peuvent donc aussi l’utiliser.</translation>
    </message>
    <message>
        <source>By its name, a Heat stack may manage it.</source>
        <translation>D’après son nom, une stack Heat le gère peut-être.</translation>
    </message>
    <message>
        <source>It may hold secrets, so it is not copied. A replacement would start without it.</source>
        <translation>Cela peut contenir des secrets, et n’est donc pas copié. Un remplaçant démarrerait sans.</translation>
    </message>
    <message>
        <source>The cloud no longer lists this image. A replacement may need another.</source>
        <translation>Le cloud ne liste plus cette image. Un remplaçant pourrait en nécessiter une autre.</translation>
    </message>
    <message>
        <source>A stack has no field for it. It stays as it is, but a replacement would not have it.</source>
        <translation>Une stack n’a pas de champ pour cela. Cela reste tel quel, mais un remplaçant ne l’aurait pas.</translation>
    </message>
    <message>
        <source>What has &quot;existing&quot; is only looked up, and never changed.</source>
        <translation>Ce qui porte «&#xa0;existing&#xa0;» est seulement consulté, jamais modifié.</translation>
    </message>
    <message>
        <source>They are checked for this export&apos;s values, and not written.</source>
        <translation>Elles sont vérifiées pour les valeurs de cet export, mais pas écrites.</translation>
    </message>
    <message>
        <source>Heat cannot say this rule for any protocol. Write one for each protocol.</source>
        <translation>Heat ne peut pas exprimer cette règle pour tous les protocoles à la fois. Écrivez-en une par protocole.</translation>
    </message>
    <message>
        <source>%1 does not meet its precondition.</source>
        <translation>%1 ne remplit pas sa précondition.</translation>
    </message>
    <message>
        <source>Change the values that the condition reads.</source>
        <translation>Modifiez les valeurs que lit la condition.</translation>
    </message>
    <message>
        <source>A precondition of &quot;%1&quot; rests on what is not built yet, so this plan cannot check it.</source>
        <translation>Une précondition de «&#xa0;%1&#xa0;» dépend de ce qui n’est pas encore construit&#xa0;; ce plan ne peut donc pas la vérifier.</translation>
    </message>
    <message>
        <source>The next plan checks it.</source>
        <translation>Le prochain plan la vérifiera.</translation>
    </message>
    <message>
        <source>A policy with the action %1 has no &quot;%2&quot;.</source>
        <translation>Une politique avec l’action %1 n’a pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Remove it, or change &quot;action&quot;.</source>
        <translation>Retirez-le, ou modifiez «&#xa0;action&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not the status of a redirect.</source>
        <translation>%1 n’est pas un statut de redirection.</translation>
    </message>
    <message>
        <source>Use 301, 302, 303, 307 or 308.</source>
        <translation>Utilisez 301, 302, 303, 307 ou 308.</translation>
    </message>
    <message>
        <source>A rule of the type %1 has no &quot;key&quot;.</source>
        <translation>Une règle de type %1 n’a pas de «&#xa0;key&#xa0;».</translation>
    </message>
    <message>
        <source>Set &quot;protocol&quot; to tcp or udp, or remove &quot;%1&quot;.</source>
        <translation>Mettez «&#xa0;protocol&#xa0;» à tcp ou udp, ou retirez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The range is not of the rule&apos;s IP version.</source>
        <translation>La plage n’est pas de la version IP de la règle.</translation>
    </message>
    <message>
        <source>Write one rule for IPv4 and one for IPv6.</source>
        <translation>Écrivez une règle pour IPv4 et une pour IPv6.</translation>
    </message>
    <message>
        <source>There is no IP version 5.</source>
        <translation>Il n’y a pas de version 5 d’IP.</translation>
    </message>
    <message>
        <source>Use 4 or 6.</source>
        <translation>Utilisez 4 ou 6.</translation>
    </message>
    <message>
        <source>An earlier run left it unfinished.</source>
        <translation>Une exécution précédente l’a laissé inachevé.</translation>
    </message>
    <message>
        <source>Line %1 starts with //, but a comment starts with #.</source>
        <translation>La ligne %1 commence par //, mais un commentaire commence par #.</translation>
    </message>
    <message>
        <source>Check the cloud and the environment, or export without import blocks.</source>
        <translation>Vérifiez le cloud et l’environnement, ou exportez sans blocs import.</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another path for the result.</source>
        <translation>Rien n’a été écrit. Choisissez un autre chemin pour le résultat.</translation>
    </message>
    <message>
        <source>Choose a path in a folder that you may write to.</source>
        <translation>Choisissez un chemin dans un dossier où vous pouvez écrire.</translation>
    </message>
    <message>
        <source>This cloud&apos;s Neutron has no firewall extension (FWaaS v2).</source>
        <translation>Le Neutron de ce cloud n’a pas d’extension pare-feu (FWaaS v2).</translation>
    </message>
    <message>
        <source>Filter with a security_group, or ask the cloud&apos;s operator.</source>
        <translation>Filtrez avec un security_group, ou adressez-vous à l’opérateur du cloud.</translation>
    </message>
    <message>
        <source>A volume of the type %1 can be attached to only one server at a time.</source>
        <translation>Un volume de type %1 ne peut être attaché qu’à un serveur à la fois.</translation>
    </message>
    <message>
        <source>Set &quot;volume_type&quot; to one that allows several, or remove &quot;multiattach&quot;. These do: openstack volume type list --multiattach</source>
        <translation>Mettez dans «&#xa0;volume_type&#xa0;» un type qui en permet plusieurs, ou retirez «&#xa0;multiattach&#xa0;». Pour les lister&#xa0;: openstack volume type list --multiattach</translation>
    </message>
    <message>
        <source>The import goes on without that.</source>
        <translation>L’import continue sans cela.</translation>
    </message>
    <message>
        <source>None could be listed: %1</source>
        <translation>Impossible de les lister&#xa0;: %1</translation>
    </message>
    <message>
        <source>Import only this; may be repeated</source>
        <translation>N’importer que ceci&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Do not import this; may be repeated</source>
        <translation>Ne pas importer ceci&#xa0;; répétable</translation>
    </message>
    <message>
        <source>Also import what another stack or tool manages</source>
        <translation>Importer aussi ce que gère une autre stack ou un autre outil</translation>
    </message>
    <message>
        <source>The project has nothing to import that matches &quot;%1&quot;</source>
        <translation>Le projet n’a rien à importer qui corresponde à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Give a kind, a name, an ID, KIND:NAME, or a name with * in it. The kinds: %1.</source>
        <translation>Indiquez un type, un nom, un ID, KIND:NAME ou un nom contenant *. Les types&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chosen: %1 of %2. To switch some, type numbers (2 5-8), kinds, names, &quot;all&quot; or &quot;none&quot;.</source>
        <translation>Choisis&#xa0;: %1 sur %2. Pour en basculer, saisissez des numéros (2 5-8), des types, des noms, «&#xa0;all&#xa0;» ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans la liste.</translation>
    </message>
    <message>
        <source>Switch, or press Enter to write the file: </source>
        <translation>Basculez, ou appuyez sur Entrée pour écrire le fichier&#xa0;: </translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation>Annulé&#xa0;; rien n’a été écrit</translation>
    </message>
    <message>
        <source>All that there is to import is best left as it is</source>
        <translation>Mieux vaut laisser tel quel tout ce qui pourrait être importé</translation>
    </message>
    <message>
        <source>To take what others manage all the same, add --all.</source>
        <translation>Pour reprendre malgré tout ce que d’autres gèrent, ajoutez --all.</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Lecture du projet</translation>
    </message>
    <message>
        <source>Check that this is the cloud, project and region that you mean.</source>
        <translation>Vérifiez qu’il s’agit bien du cloud, du projet et de la région voulus.</translation>
    </message>
    <message>
        <source>Nothing to import was found in the project %1</source>
        <translation>Rien à importer n’a été trouvé dans le projet %1</translation>
    </message>
    <message>
        <source>Make a stack file of what a project holds</source>
        <translation>Créer un fichier de stack à partir du contenu d’un projet</translation>
    </message>
    <message>
        <source>It changes nothing; the first apply adopts the objects. On a terminal it asks
which to take. WHAT is a kind, a name, an ID, KIND:NAME, or a name with *.</source>
        <translation>Ne modifie rien&#xa0;; le premier apply adopte les objets. Dans un terminal, demande
lesquels. WHAT est un type, un nom, un ID, KIND:NAME ou un nom contenant *.</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, with commas between them</extracomment>
        <translation>o,oui</translation>
    </message>
    <message>
        <source>Conditions without which nothing is planned.</source>
        <translation>Des conditions sans lesquelles rien n’est planifié.</translation>
    </message>
    <message>
        <source>This state lists no object, so all would be built anew.</source>
        <translation>Cet état ne contient aucun objet : tout serait donc reconstruit.</translation>
    </message>
    <message>
        <source>Check the workspace that it is from, or import without a state.</source>
        <translation>Vérifiez de quel espace de travail il provient, ou importez sans état.</translation>
    </message>
    <message>
        <source>waiting for another change to the volume or its server</source>
        <translation>attend une autre modification du volume ou de son serveur</translation>
    </message>
    <message>
        <source>its volume %1 is %2</source>
        <translation>son volume %1 est %2</translation>
    </message>
    <message>
        <source>Its volume %1 is in %2, so this change would leave the server in ERROR.</source>
        <translation>Son volume %1 a le statut %2&#xa0;; cette modification laisserait donc le serveur en ERROR.</translation>
    </message>
    <message>
        <source>waiting for a change to one of its volumes</source>
        <translation>attend la modification d’un de ses volumes</translation>
    </message>
    <message>
        <source>waiting for a change to its server</source>
        <translation>attend une modification de son serveur</translation>
    </message>
    <message>
        <source>The volume %1 cannot grow while its server %2 is shelved.</source>
        <translation>Le volume %1 ne peut pas grandir tant que son serveur %2 est remisé (shelved).</translation>
    </message>
    <message>
        <source>Set &quot;power_state: active&quot; on the server, or unshelve it, then apply again.</source>
        <translation>Mettez «&#xa0;power_state: active&#xa0;» sur le serveur, ou réactivez-le avec unshelve, puis appliquez de nouveau.</translation>
    </message>
    <message>
        <source>The server %1 is deleted, but the cloud keeps it for a while, with its ports and volumes.</source>
        <translation>Le serveur %1 est supprimé, mais le cloud le conserve un moment, avec ses ports et ses volumes.</translation>
    </message>
    <message>
        <source>Bring it back with &quot;openstack server restore %1&quot;, or end it with &quot;openstack server delete --force %1&quot;. Then plan again.</source>
        <translation>Restaurez-le avec «&#xa0;openstack server restore %1&#xa0;», ou supprimez-le définitivement avec «&#xa0;openstack server delete --force %1&#xa0;». Puis planifiez à nouveau.</translation>
    </message>
    <message>
        <source>Cinder accepted the delete of the %1 %2, but has kept it.</source>
        <translation>Cinder a accepté la suppression de %1 %2, mais ne l’a pas effectuée.</translation>
    </message>
    <message>
        <source>Its storage still needs it, often for volumes that were made from it. Delete those and run again, or set &quot;keep: true&quot; on it.</source>
        <translation>Le stockage en a encore besoin, souvent pour des volumes qui en sont issus. Supprimez-les et relancez, ou mettez-lui «&#xa0;keep: true&#xa0;».</translation>
    </message>
    <message>
        <source>%1 turns us away for now</source>
        <translation>%1 nous refuse pour l’instant</translation>
    </message>
    <message>
        <source>Its sshd does so after failed logins from one address, for up to ten minutes, and when too many log in at once. See PerSourcePenalties and MaxStartups in its sshd_config.</source>
        <translation>Son sshd le fait après des échecs de connexion depuis une même adresse, jusqu’à dix minutes, et quand trop de connexions arrivent à la fois. Voir PerSourcePenalties et MaxStartups dans son sshd_config.</translation>
    </message>
    <message>
        <source>Put it on a listener for HTTP or TERMINATED_HTTPS.</source>
        <translation>À déposer sur un listener HTTP ou TERMINATED_HTTPS.</translation>
    </message>
    <message>
        <source>Put it on an L7 policy.</source>
        <translation>À déposer sur une politique L7.</translation>
    </message>
    <message>
        <source>L7 policy</source>
        <translation>Politique L7</translation>
    </message>
    <message>
        <source>Redirects or refuses</source>
        <translation>Redirige ou refuse</translation>
    </message>
    <message>
        <source>L7 rule</source>
        <translation>Règle L7</translation>
    </message>
    <message>
        <source>A policy&apos;s condition</source>
        <translation>Une de ses conditions</translation>
    </message>
    <message>
        <source>Firewall group</source>
        <translation>Groupe de pare-feu</translation>
    </message>
    <message>
        <source>On a router&apos;s ports</source>
        <translation>Aux ports d’un routeur</translation>
    </message>
    <message>
        <source>Firewall policy</source>
        <translation>Politique de pare-feu</translation>
    </message>
    <message>
        <source>Rules in order</source>
        <translation>Des règles ordonnées</translation>
    </message>
    <message>
        <source>Firewall rule</source>
        <translation>Règle de pare-feu</translation>
    </message>
    <message>
        <source>Allows or denies</source>
        <translation>Autorise ou bloque</translation>
    </message>
    <message>
        <source>Header or cookie</source>
        <translation>En-tête ou cookie</translation>
    </message>
    <message>
        <source>The state is up to date. Nothing was created, changed or deleted.</source>
        <translation>L’état est à jour. Rien n’a été créé, modifié ni supprimé.</translation>
    </message>
    <message>
        <source>Plan again to sign in.</source>
        <translation>Replanifiez pour vous connecter.</translation>
    </message>
</context>
<context>
    <name>sw::ActivityPane</name>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Each step of a run is logged here.</source>
        <translation>Chaque étape d’une exécution est consignée ici.</translation>
    </message>
</context>
<context>
    <name>sw::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>sw::CanvasCommands</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy as YAML</source>
        <translation>Copier en &amp;YAML</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Dupli&amp;quer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Co&amp;nnect to…</source>
        <translation>Re&amp;lier à…</translation>
    </message>
    <message>
        <source>D&amp;isconnect from…</source>
        <translation>Dél&amp;ier de…</translation>
    </message>
    <message>
        <source>&amp;Go inside the module</source>
        <translation>&amp;Entrer dans le module</translation>
    </message>
    <message>
        <source>&amp;Arrange automatically</source>
        <translation>Or&amp;ganiser automatiquement</translation>
    </message>
    <message>
        <source>E&amp;xport the picture…</source>
        <translation>Exporter l’&amp;image…</translation>
    </message>
    <message>
        <source>Export the picture as SVG, PNG or PDF</source>
        <translation>Exporter l’image en SVG, PNG ou PDF</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Delete %1 from the file?</source>
        <translation>Supprimer %1 du fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Links to it are removed. An expression that mentions it stays, and shows as a problem. The cloud changes only when you apply.</source>
        <translation>Ses liens sont retirés. Une expression qui le mentionne reste, et apparaît comme un problème. Le cloud ne change que si vous appliquez.</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Utilisé par %1.</translation>
    </message>
    <message>
        <source>Delete from the file</source>
        <translation>Supprimer du fichier</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Nothing here can be connected to it</source>
        <translation>Rien ici ne peut y être relié</translation>
    </message>
    <message>
        <source>It has no links</source>
        <translation>Aucun lien</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté dans %1.</translation>
    </message>
</context>
<context>
    <name>sw::ChoiceList</name>
    <message>
        <source>Choices for %1</source>
        <translation>Choix pour %1</translation>
    </message>
</context>
<context>
    <name>sw::CloudAccounts</name>
    <message>
        <source>&amp;Manage clouds…</source>
        <translation>&amp;Gérer les clouds…</translation>
    </message>
    <message>
        <source>Add, import, test and choose clouds</source>
        <translation>Ajouter, importer, tester et choisir des clouds</translation>
    </message>
    <message>
        <source>&amp;Sign in</source>
        <translation>&amp;Se connecter</translation>
    </message>
    <message>
        <source>Give the password or passcode of the chosen cloud</source>
        <translation>Saisir le mot de passe ou le code OTP du cloud choisi</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>Connecté à %1.</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
</context>
<context>
    <name>sw::CloudForm</name>
    <message>
        <source>What --cloud and stack files call it</source>
        <translation>Son nom pour --cloud et les fichiers de stack</translation>
    </message>
    <message>
        <source>The current code of your authenticator</source>
        <translation>Le code actuel de votre authentificateur</translation>
    </message>
    <message>
        <source>Only for a private certificate authority</source>
        <translation>Seulement pour une autorité de certification privée</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Do not check certificates (unsafe)</source>
        <translation>Ne pas vérifier les certificats (risqué)</translation>
    </message>
    <message>
        <source>Browse for a CA file</source>
        <translation>Parcourir les fichiers d’AC</translation>
    </message>
    <message>
        <source>The user&apos;s domain</source>
        <translation>Le domaine de l’utilisateur</translation>
    </message>
    <message>
        <source>The project&apos;s domain</source>
        <translation>Le domaine du projet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Identity URL</source>
        <translation>URL d’identité</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Connexion par</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Credential ID</source>
        <translation>ID de l’identifiant</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Code OTP</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Fichier d’AC</translation>
    </message>
    <message>
        <source>Application credential</source>
        <translation>Identifiant d’application</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Passcode only</source>
        <translation>Code OTP seul</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Goes to the system keychain; leave empty to be asked</source>
        <translation>Stocké dans le trousseau&#xa0;; si vide, il sera demandé</translation>
    </message>
    <message>
        <source>Not configured; you will be asked</source>
        <translation>Non configuré&#xa0;; il sera demandé</translation>
    </message>
    <message>
        <source>As configured</source>
        <translation>Selon la configuration</translation>
    </message>
    <message>
        <source>Leave empty to keep it as it is</source>
        <translation>Laissez vide pour le conserver</translation>
    </message>
    <message>
        <source>Enter it again: the address or the user has changed</source>
        <translation>Ressaisissez-le&#xa0;: l’adresse ou l’utilisateur a changé</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Test the connection to list them</source>
        <translation>Testez la connexion pour les lister</translation>
    </message>
    <message>
        <source>With http://, anyone on the way can read your secret.</source>
        <translation>Avec http://, n’importe qui sur le trajet peut lire votre secret.</translation>
    </message>
    <message>
        <source>Write it like https://cloud.example.com:5000/v3. The dashboard lists it under API Access, as Identity.</source>
        <translation>Écrivez par exemple https://cloud.example.com:5000/v3. Le tableau de bord l’indique sous Accès API, à la ligne Identity.</translation>
    </message>
    <message>
        <source>Give the credential&apos;s ID.</source>
        <translation>Indiquez l’ID de l’identifiant.</translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation>Indiquez votre nom d’utilisateur.</translation>
    </message>
    <message>
        <source>Give the file&apos;s whole path.</source>
        <translation>Indiquez le chemin complet du fichier.</translation>
    </message>
    <message>
        <source>Choose a CA file</source>
        <translation>Choisir un fichier d’AC</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer);;All files (*)</source>
        <translation>Certificats (*.pem *.crt *.cer);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>sw::CloudPage</name>
    <message>
        <source>Choose one from the Project list.</source>
        <translation>Choisissez-en un dans la liste Projet.</translation>
    </message>
    <message>
        <source>Choose one from the Region list.</source>
        <translation>Choisissez-en une dans la liste Région.</translation>
    </message>
    <message>
        <source>Enter it above, and test again.</source>
        <translation>Saisissez-le ci-dessus, puis retestez.</translation>
    </message>
    <message>
        <source>Enter your authenticator&apos;s current code above, and test again.</source>
        <translation>Saisissez ci-dessus le code actuel de votre authentificateur, puis retestez.</translation>
    </message>
    <message>
        <source>Check the host name. For a private authority, choose its CA file.</source>
        <translation>Vérifiez le nom d’hôte. Pour une autorité privée, choisissez son fichier d’AC.</translation>
    </message>
    <message>
        <source>Choose a CA file of certificates in PEM format.</source>
        <translation>Choisissez un fichier d’AC contenant des certificats au format PEM.</translation>
    </message>
    <message>
        <source>Give the Identity endpoint, not the dashboard. It often ends in :5000/v3 or /identity/v3.</source>
        <translation>Indiquez l’endpoint d’identité, pas le tableau de bord. Il finit souvent par&#xa0;:5000/v3 ou /identity/v3.</translation>
    </message>
    <message>
        <source>Saved for the studio and the command line</source>
        <translation>Enregistré pour le studio et la ligne de commande</translation>
    </message>
    <message>
        <source>Read-only, from the OS_* variables</source>
        <translation>Lecture seule, depuis les variables OS_*</translation>
    </message>
    <message>
        <source>Read-only, from %1</source>
        <translation>Lecture seule, depuis %1</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>&amp;Tester la connexion</translation>
    </message>
    <message>
        <source>Edit a co&amp;py</source>
        <translation>Modifier une &amp;copie</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Use this cloud</source>
        <translation>&amp;Utiliser ce cloud</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing real is made, and no connection is opened.</source>
        <translation>Rien de réel n’est créé, et aucune connexion n’est ouverte.</translation>
    </message>
    <message>
        <source>Use it to try a stack, or to rehearse a change.</source>
        <translation>Utilisez-le pour essayer une stack, ou simuler un changement.</translation>
    </message>
    <message>
        <source>An imitation of OpenStack inside this program</source>
        <translation>Une imitation d’OpenStack intégrée à ce programme</translation>
    </message>
    <message>
        <source>The saved cloud &quot;%1&quot; is used in place of this one.</source>
        <translation>Le cloud enregistré «&#xa0;%1&#xa0;» est utilisé à la place de celui-ci.</translation>
    </message>
    <message>
        <source>To use this one, rename or remove the saved one.</source>
        <translation>Pour utiliser celui-ci, renommez ou supprimez le cloud enregistré.</translation>
    </message>
    <message>
        <source>Add a cloud</source>
        <translation>Ajouter un cloud</translation>
    </message>
    <message>
        <source>Fill in the form, or import the file that your dashboard offers</source>
        <translation>Remplissez le formulaire, ou importez le fichier de votre tableau de bord</translation>
    </message>
    <message>
        <source>Check the settings, test them, and save</source>
        <translation>Vérifiez les paramètres, testez-les, puis enregistrez</translation>
    </message>
    <message>
        <source>Signing in at %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Signed in. Now choose a project.</source>
        <translation>Connecté. Choisissez maintenant un projet.</translation>
    </message>
    <message>
        <source>Signed in. Now choose a region.</source>
        <translation>Connecté. Choisissez maintenant une région.</translation>
    </message>
    <message>
        <source>Signed in, but no service answered</source>
        <translation>Connecté, mais aucun service n’a répondu</translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation>Réponse de&#xa0;: %1</translation>
    </message>
    <message>
        <source>Connected as %1 to the project %2</source>
        <translation>Connecté en tant que %1 au projet %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
</context>
<context>
    <name>sw::CloudsDialog</name>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Inutilisable</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Remove this cloud</source>
        <translation>Supprimer ce cloud</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Clouds</translation>
    </message>
    <message>
        <source>Reading your clouds…</source>
        <translation>Lecture de vos clouds…</translation>
    </message>
    <message>
        <source>Saved. The command line can use it too, with --cloud %1</source>
        <translation>Enregistré. La ligne de commande peut aussi l’utiliser, avec --cloud %1</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importé.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>From a clouds.yaml, or a dashboard&apos;s openrc file</source>
        <translation>Depuis un clouds.yaml, ou le fichier openrc d’un tableau de bord</translation>
    </message>
    <message>
        <source>Discard the changes to this cloud?</source>
        <translation>Abandonner les modifications de ce cloud&#xa0;?</translation>
    </message>
    <message>
        <source>What you have entered has not been saved.</source>
        <translation>Votre saisie n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continuer la saisie</translation>
    </message>
    <message>
        <source>Import clouds</source>
        <translation>Importer des clouds</translation>
    </message>
    <message>
        <source>clouds.yaml and openrc files (*.yaml *.yml *.json *.sh *rc);;All files (*)</source>
        <translation>Fichiers clouds.yaml et openrc (*.yaml *.yml *.json *.sh *rc);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Remove the cloud &quot;%1&quot;?</source>
        <translation>Supprimer le cloud «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its settings and its secret are deleted from this computer. Nothing in the cloud changes.</source>
        <translation>Ses paramètres et son secret sont supprimés de cet ordinateur. Rien ne change dans le cloud.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>The cloud &quot;%1&quot; was removed, with its secret.</source>
        <translation>Le cloud «&#xa0;%1&#xa0;» a été supprimé, avec son secret.</translation>
    </message>
</context>
<context>
    <name>sw::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>sw::ConsoleLog</name>
    <message>
        <source>Console log of %1</source>
        <translation>Journal de console de %1</translation>
    </message>
    <message>
        <source>on %1, up to the last %2 lines</source>
        <translation>sur %1, les %2 dernières lignes au plus</translation>
    </message>
    <message>
        <source>Console log</source>
        <translation>Journal de console</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Reading the console log…</source>
        <translation>Lecture du journal de console…</translation>
    </message>
    <message>
        <source>The server has written nothing to its console.</source>
        <translation>Le serveur n’a rien écrit sur sa console.</translation>
    </message>
</context>
<context>
    <name>sw::ConversionDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Conversion…</translation>
    </message>
    <message>
        <source>%1 is open, with unsaved edits</source>
        <translation>%1 est ouvert, avec des modifications non enregistrées</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another path for the result.</source>
        <translation>Rien n’a été écrit. Choisissez un autre chemin pour le résultat.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n files?</source>
        <translation>
            <numerusform>Remplacer %n fichier&#xa0;?</numerusform>
            <numerusform>Remplacer %n fichiers&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is there already, and what it holds will be lost.</source>
        <translation>Le fichier existe déjà, et son contenu sera perdu.</translation>
    </message>
    <message>
        <source>They are there already, and what they hold will be lost.</source>
        <translation>Ils existent déjà, et leur contenu sera perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
</context>
<context>
    <name>sw::ConvertFlow</name>
    <message>
        <source>&amp;Import files…</source>
        <translation>I&amp;mporter des fichiers…</translation>
    </message>
    <message>
        <source>From Terraform, OpenTofu, Heat or RKE</source>
        <translation>Depuis Terraform, OpenTofu, Heat ou RKE</translation>
    </message>
    <message>
        <source>Import a live &amp;project…</source>
        <translation>Importer un &amp;projet…</translation>
    </message>
    <message>
        <source>Take over what a cloud already holds</source>
        <translation>Reprendre ce qu’un cloud contient déjà</translation>
    </message>
    <message>
        <source>Sho&amp;w a live project…</source>
        <translation>&amp;Afficher un projet…</translation>
    </message>
    <message>
        <source>See its topology, and change nothing</source>
        <translation>Voir sa topologie, sans rien modifier</translation>
    </message>
    <message>
        <source>Export to &amp;Terraform…</source>
        <translation>Exporter vers &amp;Terraform…</translation>
    </message>
    <message>
        <source>Write the stack for Terraform or OpenTofu</source>
        <translation>Écrire la stack pour Terraform ou OpenTofu</translation>
    </message>
    <message>
        <source>Export to &amp;Heat…</source>
        <translation>Exporter vers &amp;Heat…</translation>
    </message>
    <message>
        <source>Write the stack as a Heat template</source>
        <translation>Écrire la stack comme modèle Heat</translation>
    </message>
    <message>
        <source>An import can start once this plan or run has ended.</source>
        <translation>Un import pourra commencer à la fin de ce plan ou de cette exécution.</translation>
    </message>
</context>
<context>
    <name>sw::CopyRow</name>
    <message>
        <source>Copy %1: %2</source>
        <translation>Copier %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>sw::DetailsPane</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Kind of detail</source>
        <translation>Type de détail</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>Appels d’API</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>The requests that a run makes for it are listed here.</source>
        <translation>Les requêtes d’une exécution pour cette ressource sont listées ici.</translation>
    </message>
    <message>
        <source>What a run says about it is listed here.</source>
        <translation>Les messages d’une exécution sur cette ressource sont listés ici.</translation>
    </message>
    <message>
        <source>%1 had no part in this past run.</source>
        <translation>%1 n’a pas pris part à cette exécution passée.</translation>
    </message>
    <message>
        <source>Select a resource to see its state, its API calls and its output.</source>
        <translation>Sélectionnez une ressource pour voir son état, ses appels d’API et sa sortie.</translation>
    </message>
</context>
<context>
    <name>sw::Document</name>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>The text has a syntax error, so it cannot be changed from here.</source>
        <translation>Le texte a une erreur de syntaxe et ne peut pas être modifié d’ici.</translation>
    </message>
    <message>
        <source>Mend it in the YAML pane, or undo.</source>
        <translation>Corrigez-la dans le panneau YAML, ou annulez.</translation>
    </message>
</context>
<context>
    <name>sw::DocumentFile</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file is as it was, and your edits are still here. Try Save As.</source>
        <translation>Le fichier est intact, et vos modifications sont toujours là. Essayez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 holds something that is not shown here, so it was not overwritten.</source>
        <translation>%1 a un contenu qui n’est pas affiché ici&#xa0;; il n’a donc pas été écrasé.</translation>
    </message>
    <message>
        <source>Reload it, or use Save As.</source>
        <translation>Rechargez-le, ou utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
</context>
<context>
    <name>sw::DriftCard</name>
    <message>
        <source>Deleted outside Stackwright</source>
        <translation>Supprimé hors de Stackwright</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Applying makes it again. Accepting takes %1 out of the file.</source>
        <translation>Appliquer le recrée. Accepter retire %1 du fichier.</translation>
    </message>
    <message>
        <source>Accept into file</source>
        <translation>Accepter dans le fichier</translation>
    </message>
</context>
<context>
    <name>sw::EntryHeader</name>
    <message>
        <source>Variable, used as ${var.%1}</source>
        <translation>Variable, lue par ${var.%1}</translation>
    </message>
    <message>
        <source>Local, used as ${local.%1}</source>
        <translation>Valeur locale, lue par ${local.%1}</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Show in the YAML</source>
        <translation>Voir dans le YAML</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Rename (F2). Every reference follows.</source>
        <translation>Renommer (F2). Toutes les références suivent.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Settings of the whole file</source>
        <translation>Paramètres de tout le fichier</translation>
    </message>
    <message>
        <source>existing, only read</source>
        <translation>existant, en lecture seule</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>un groupe</translation>
    </message>
</context>
<context>
    <name>sw::ExportDialog</name>
    <message>
        <source>File to write</source>
        <translation>Fichier à écrire</translation>
    </message>
    <message>
        <source>Hand over what is built, with &amp;import blocks</source>
        <translation>Céder l’existant, avec des blocs &amp;import</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exporter %1</translation>
    </message>
    <message>
        <source>With the present values. No secret is written.</source>
        <translation>Avec les valeurs actuelles. Aucun secret n’est écrit.</translation>
    </message>
    <message>
        <source>With the values of the environment %1. No secret is written.</source>
        <translation>Avec les valeurs de l’environnement %1. Aucun secret n’est écrit.</translation>
    </message>
    <message>
        <source>Or OpenTofu, for version 3 of the provider</source>
        <translation>Ou OpenTofu, pour la version 3 du fournisseur</translation>
    </message>
    <message>
        <source>One template, of version 2018-08-31</source>
        <translation>Un seul modèle, en version 2018-08-31</translation>
    </message>
    <message>
        <source>A .tf file, or a folder for main.tf. You are asked before a file is replaced.</source>
        <translation>Un fichier .tf, ou un dossier pour main.tf. Aucun fichier n’est remplacé sans votre accord.</translation>
    </message>
    <message>
        <source>You are asked before a file is replaced.</source>
        <translation>Aucun fichier n’est remplacé sans votre accord.</translation>
    </message>
    <message>
        <source>Terraform&apos;s first apply then takes over the objects on %1. Afterwards stop using this stack file.</source>
        <translation>Le premier apply de Terraform reprend alors les objets sur %1. Cessez ensuite d’utiliser ce fichier de stack.</translation>
    </message>
    <message>
        <source>This needs a saved stack, and the cloud that it is built on.</source>
        <translation>Il faut une stack enregistrée, et le cloud sur lequel elle est construite.</translation>
    </message>
    <message>
        <source>Reading the state…</source>
        <translation>Lecture de l’état…</translation>
    </message>
    <message>
        <source>Exported to Terraform</source>
        <translation>Exporté vers Terraform</translation>
    </message>
    <message>
        <source>Exported to Heat</source>
        <translation>Exporté vers Heat</translation>
    </message>
    <message>
        <source>It builds new objects.</source>
        <translation>Cela construit de nouveaux objets.</translation>
    </message>
    <message>
        <source>Once Terraform has taken the objects over, stop using this stack file.</source>
        <translation>Une fois les objets repris par Terraform, cessez d’utiliser ce fichier de stack.</translation>
    </message>
</context>
<context>
    <name>sw::FieldModel</name>
    <message>
        <source>This needs a value.</source>
        <translation>Une valeur est requise.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Règle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is a key &quot;%1&quot; already.</source>
        <translation>La clé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Change its value, or choose another key.</source>
        <translation>Changez sa valeur, ou choisissez une autre clé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus dans le fichier.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>A key cannot be empty.</source>
        <translation>Une clé ne peut pas être vide.</translation>
    </message>
    <message>
        <source>To delete it, use its button.</source>
        <translation>Pour la supprimer, utilisez son bouton.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Keep the password in a variable</source>
        <translation>Garder le mot de passe dans une variable</translation>
    </message>
</context>
<context>
    <name>sw::FieldRow</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouvelle clé</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Show its other fields (Alt+Enter)</source>
        <translation>Afficher ses autres champs (Alt+Entrée)</translation>
    </message>
    <message>
        <source>Move it to a sensitive variable</source>
        <translation>Déplacer dans une variable sensible</translation>
    </message>
    <message>
        <source>Remove (Alt+Delete)</source>
        <translation>Retirer (Alt+Suppr)</translation>
    </message>
    <message>
        <source>Reset (Alt+Delete)</source>
        <translation>Réinitialiser (Alt+Suppr)</translation>
    </message>
    <message>
        <source>Use an expression (Alt+=)</source>
        <translation>Utiliser une expression (Alt+=)</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatoire</translation>
    </message>
</context>
<context>
    <name>sw::FileFlow</name>
    <message>
        <source>Name the stack</source>
        <translation>Nommer la stack</translation>
    </message>
    <message>
        <source>Stack files (*.yaml *.yml);;All files (*)</source>
        <translation>Fichiers de stack (*.yaml *.yml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Unsaved edits of %1 were recovered.</source>
        <translation>Les modifications non enregistrées de %1 ont été récupérées.</translation>
    </message>
    <message>
        <source>The file has changed since then, and saving would overwrite that. Undo shows it as it is on disk.</source>
        <translation>Le fichier a changé depuis, et enregistrer écraserait ces changements. Annuler l’affiche tel qu’il est sur le disque.</translation>
    </message>
    <message>
        <source>Save to keep them, or undo to go back to the file on disk.</source>
        <translation>Enregistrez pour les garder, ou annulez pour revenir au fichier sur le disque.</translation>
    </message>
    <message>
        <source>Open a stack file</source>
        <translation>Ouvrir un fichier de stack</translation>
    </message>
    <message>
        <source>Save the stack; its state is kept beside it</source>
        <translation>Enregistrer la stack&#xa0;; son état est conservé à côté</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 a changé sur le disque.</translation>
    </message>
    <message>
        <source>You have unsaved edits here. If you reload, Undo brings them back. If you keep them, the next save or plan overwrites the file.</source>
        <translation>Vous avez des modifications non enregistrées. Si vous rechargez, Annuler les rétablit. Si vous les gardez, le prochain enregistrement ou plan écrase le fichier.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Garder mes modifications</translation>
    </message>
</context>
<context>
    <name>sw::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>&amp;Find in the text…</source>
        <translation>Rechercher dans le te&amp;xte…</translation>
    </message>
    <message>
        <source>Re&amp;place in the text…</source>
        <translation>Rem&amp;placer dans le texte…</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>sw::Gestures</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>sw::GraphPane</name>
    <message>
        <source>Critical path</source>
        <translation>Chemin critique</translation>
    </message>
    <message>
        <source>The chain of resources that decides how long the run takes</source>
        <translation>La chaîne de ressources qui détermine la durée de l’exécution</translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation>Graphe de dépendances</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Fold or unfold the group in the run</source>
        <translation>Replier ou déplier le groupe dans l’exécution</translation>
    </message>
    <message>
        <source>Fold all groups in the run</source>
        <translation>Replier tous les groupes de l’exécution</translation>
    </message>
    <message>
        <source>Unfold all groups in the run</source>
        <translation>Déplier tous les groupes de l’exécution</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>There is nothing to draw until %1 is mended.</source>
        <translation>Rien à dessiner tant que %1 n’est pas corrigé.</translation>
    </message>
    <message>
        <source>This plan involves no resources.</source>
        <translation>Ce plan ne concerne aucune ressource.</translation>
    </message>
    <message>
        <source>%1 has no resources yet. Draw some in the topology.</source>
        <translation>%1 n’a pas encore de ressources. Dessinez-en dans la topologie.</translation>
    </message>
    <message>
        <source>slower than before</source>
        <translation>plus lent qu’avant</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>encore %1 environ</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>Paused: no further batch starts</source>
        <translation>En pause&#xa0;: aucun autre lot ne démarre</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Applying</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>As last read without errors</source>
        <translation>Dernière lecture sans erreur</translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation>1 ressource</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n ressource</numerusform>
            <numerusform>%n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox is simulated: nothing real is made</source>
        <translation>Le bac à sable est simulé&#xa0;: rien de réel n’est créé</translation>
    </message>
</context>
<context>
    <name>sw::GraphScene</name>
    <message>
        <source>On the critical path</source>
        <translation>Sur le chemin critique</translation>
    </message>
</context>
<context>
    <name>sw::HistoryPane</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Press Enter to open a run.</source>
        <translation>Appuyez sur Entrée pour ouvrir une exécution.</translation>
    </message>
    <message>
        <source>&amp;Back from the past run</source>
        <translation>Re&amp;venir de l’exécution passée</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>Each run of this stack is kept here, to be opened again.</source>
        <translation>Chaque exécution de cette stack est conservée ici, pour être rouverte.</translation>
    </message>
</context>
<context>
    <name>sw::ImportPage</name>
    <message>
        <source>Choose the clouds to import</source>
        <translation>Choisissez les clouds à importer</translation>
    </message>
    <message>
        <source>Clouds in the file</source>
        <translation>Clouds du fichier</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Secrets are copied to the system keychain. The file is left as it is.</source>
        <translation>Les secrets sont copiés dans le trousseau du système. Le fichier reste tel quel.</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>Import impossible</translation>
    </message>
    <message>
        <source>Asked for later</source>
        <translation>Demandé plus tard</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Inclus</translation>
    </message>
    <message numerus="yes">
        <source>Import %n clouds</source>
        <translation>
            <numerusform>Importer %n cloud</numerusform>
            <numerusform>Importer %n clouds</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
</context>
<context>
    <name>sw::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reading the project on %1…</source>
        <translation>Lecture du projet sur %1…</translation>
    </message>
    <message>
        <source>Choose what the stack takes over</source>
        <translation>Choisissez ce que la stack reprend</translation>
    </message>
    <message>
        <source>The project %1 on %2</source>
        <translation>Le projet %1 sur %2</translation>
    </message>
    <message>
        <source>Bring what you have</source>
        <translation>Partez de l’existant</translation>
    </message>
    <message>
        <source>An import only reads. It runs nothing, and changes neither its source nor a cloud.</source>
        <translation>Un import ne fait que lire. Il n’exécute rien, et ne modifie ni sa source ni un cloud.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The project %1 holds nothing to import.</source>
        <translation>Le projet %1 ne contient rien à importer.</translation>
    </message>
    <message>
        <source>Choose another cloud.</source>
        <translation>Choisissez un autre cloud.</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importé depuis %1</translation>
    </message>
    <message>
        <source>Plan shows what it would build.</source>
        <translation>Planifier montre ce qu’elle construirait.</translation>
    </message>
    <message>
        <source>Plan, then apply, to take the objects over. Then stop using Terraform&apos;s state.</source>
        <translation>Planifiez, puis appliquez, pour reprendre les objets. Cessez ensuite d’utiliser l’état de Terraform.</translation>
    </message>
    <message>
        <source>Imported from the project %1</source>
        <translation>Importé depuis le projet %1</translation>
    </message>
    <message>
        <source>Plan, then apply, to take the objects over.</source>
        <translation>Planifiez, puis appliquez, pour reprendre les objets.</translation>
    </message>
</context>
<context>
    <name>sw::InspectorPane</name>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Read-only: the text has a syntax error. Mend it in the YAML pane, or undo.</source>
        <translation>Lecture seule&#xa0;: le texte a une erreur de syntaxe. Corrigez-la dans le panneau YAML, ou annulez.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Rename, with every reference following</source>
        <translation>Renommer, avec toutes les références</translation>
    </message>
    <message>
        <source>Use an expression in this field</source>
        <translation>Utiliser une expression dans ce champ</translation>
    </message>
    <message>
        <source>Reset or remove this field</source>
        <translation>Réinitialiser ou retirer ce champ</translation>
    </message>
    <message>
        <source>Show this item&apos;s other fields</source>
        <translation>Afficher les autres champs de cet élément</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n ressource</numerusform>
            <numerusform>%n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>Select something on the canvas or in the outline to edit it here.</source>
        <translation>Sélectionnez un élément sur le canevas ou dans la structure pour le modifier ici.</translation>
    </message>
    <message>
        <source>Enter or Tab takes a change, and Escape drops it.</source>
        <translation>Entrée ou Tab valide une modification, Échap l’abandonne.</translation>
    </message>
</context>
<context>
    <name>sw::ListPage</name>
    <message>
        <source>Deployed resources</source>
        <translation>Ressources déployées</translation>
    </message>
    <message>
        <source>The next apply undoes these changes, unless the file accepts them.</source>
        <translation>Le prochain déploiement annule ces changements, sauf si le fichier les accepte.</translation>
    </message>
    <message>
        <source>The machines themselves are not asked, so there is no drift to show.</source>
        <translation>Les machines elles-mêmes ne sont pas interrogées&#xa0;; il n’y a donc pas de dérive à afficher.</translation>
    </message>
    <message>
        <source>No drift: nothing that the file sets has changed in the cloud.</source>
        <translation>Aucune dérive&#xa0;: rien de ce que définit le fichier n’a changé dans le cloud.</translation>
    </message>
    <message>
        <source>Refresh to see the present status and any drift.</source>
        <translation>Actualisez pour voir le statut actuel et les dérives.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them cannot be accepted; select the resource to see why.</source>
        <translation>
            <numerusform>%n d’entre elles ne peut pas être acceptée&#xa0;; sélectionnez la ressource pour savoir pourquoi.</numerusform>
            <numerusform>%n d’entre elles ne peuvent pas être acceptées&#xa0;; sélectionnez la ressource pour savoir pourquoi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drifted: %1 of %2</source>
        <translation>En dérive&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Deployed: %1</source>
        <translation>Déployé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sw::LivePane</name>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Re&amp;fresh</source>
        <translation>A&amp;ctualiser</translation>
    </message>
    <message>
        <source>Read status and drift from the cloud; nothing is changed</source>
        <translation>Lire le statut et les dérives dans le cloud, sans rien modifier</translation>
    </message>
    <message>
        <source>Accept all drift into file</source>
        <translation>Accepter toutes les dérives</translation>
    </message>
    <message>
        <source>Write the cloud&apos;s values into the file</source>
        <translation>Écrire les valeurs du cloud dans le fichier</translation>
    </message>
    <message>
        <source>Once the stack is saved, has a cloud and has been applied, its status shows here.</source>
        <translation>Une fois la stack enregistrée, dotée d’un cloud et appliquée, son statut s’affiche ici.</translation>
    </message>
    <message>
        <source>Looking for what is deployed…</source>
        <translation>Recherche de ce qui est déployé…</translation>
    </message>
    <message>
        <source>This stack has not been applied.</source>
        <translation>Cette stack n’a pas été appliquée.</translation>
    </message>
    <message>
        <source>Nothing of this stack is deployed on %1.</source>
        <translation>Rien de cette stack n’est déployé sur %1.</translation>
    </message>
    <message>
        <source>Reading the cloud…</source>
        <translation>Lecture du cloud…</translation>
    </message>
    <message>
        <source>This stack has not built %1 here.</source>
        <translation>Cette stack n’a pas créé %1 ici.</translation>
    </message>
    <message>
        <source>Choose the member for “%1”.</source>
        <translation>Choisissez le membre pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose a member.</source>
        <translation>Choisissez un membre.</translation>
    </message>
</context>
<context>
    <name>sw::LiveSession</name>
    <message>
        <source>Accept drift into file</source>
        <translation>Accepter la dérive dans le fichier</translation>
    </message>
    <message>
        <source>The file has changed since this drift was found.</source>
        <translation>Le fichier a changé depuis la détection de cette dérive.</translation>
    </message>
    <message>
        <source>Mend any problems in it, then accept the drift again.</source>
        <translation>Corrigez ses éventuels problèmes, puis acceptez de nouveau la dérive.</translation>
    </message>
</context>
<context>
    <name>sw::Locator</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>A command, a resource or a variable</source>
        <translation>Une commande, une ressource ou une variable</translation>
    </message>
    <message>
        <source>Search commands and resources</source>
        <translation>Rechercher une commande ou une ressource</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Afficher&#xa0;: %1</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Thème&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>R&amp;elancer</translation>
    </message>
    <message>
        <source>&amp;Retry what failed</source>
        <translation>&amp;Réessayer les échecs</translation>
    </message>
    <message>
        <source>Res&amp;ume the rollout</source>
        <translation>Reprendre le déploie&amp;ment</translation>
    </message>
    <message>
        <source>Pa&amp;use the rollout</source>
        <translation>Suspendre le déploie&amp;ment</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>simulated cloud</source>
        <translation>cloud simulé</translation>
    </message>
    <message>
        <source>About Stackwright</source>
        <translation>À propos de Stackwright</translation>
    </message>
    <message>
        <source>Stackwright %1</source>
        <translation>Stackwright %1</translation>
    </message>
    <message>
        <source>Plan OpenStack infrastructure, and watch it being built.
Running on Qt %1.</source>
        <translation>Planifiez une infrastructure OpenStack, et suivez sa construction.
Utilise Qt %1.</translation>
    </message>
</context>
<context>
    <name>sw::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>&amp;Stack</source>
        <translation>&amp;Stack</translation>
    </message>
    <message>
        <source>Se&amp;rver</source>
        <translation>Se&amp;rveur</translation>
    </message>
    <message>
        <source>&amp;Clouds</source>
        <translation>&amp;Clouds</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Lang&amp;ue</translation>
    </message>
    <message>
        <source>Takes effect at the next start</source>
        <translation>Prend effet au prochain démarrage</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>Traduit par un modèle de langage</translation>
    </message>
</context>
<context>
    <name>sw::Minimap</name>
    <message>
        <source>Overview map</source>
        <translation>Vue d’ensemble</translation>
    </message>
</context>
<context>
    <name>sw::ModuleEditor</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>Un autre programme a modifié ce fichier.</translation>
    </message>
    <message>
        <source>Saving overwrites that.</source>
        <translation>Enregistrer écrase ces changements.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost unless you do.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Save the stack to get a copy of this file that you can change.</source>
        <translation>Enregistrez la stack pour obtenir une copie modifiable de ce fichier.</translation>
    </message>
    <message>
        <source>A change here reaches every use of this module, once it is saved.</source>
        <translation>Une fois enregistrée, une modification touche chaque utilisation de ce module.</translation>
    </message>
</context>
<context>
    <name>sw::ModuleView</name>
    <message>
        <source>&amp;Edit the module&apos;s file</source>
        <translation>Modifier le fic&amp;hier du module</translation>
    </message>
    <message>
        <source>&amp;Leave the module</source>
        <translation>&amp;Quitter le module</translation>
    </message>
    <message>
        <source>Inside the module</source>
        <translation>Dans le module</translation>
    </message>
    <message>
        <source>all members together</source>
        <translation>tous les membres ensemble</translation>
    </message>
    <message>
        <source>&amp;Go inside</source>
        <translation>&amp;Entrer</translation>
    </message>
</context>
<context>
    <name>sw::ObjectChooser</name>
    <message>
        <source>Filter by name, kind or ID</source>
        <translation>Filtrer par nom, type ou ID</translation>
    </message>
    <message>
        <source>Objects in the project</source>
        <translation>Objets du projet</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>&amp;Suggested</source>
        <translation>&amp;Suggérés</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tous</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucun</translation>
    </message>
    <message>
        <source>An unticked object that others need is only referred to, and never changed.</source>
        <translation>Un objet non coché dont d’autres ont besoin est seulement référencé, jamais modifié.</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>Cochés&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>sw::OutlineModel</name>
    <message>
        <source>production</source>
        <translation>production</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>Valeurs locales</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Environnements</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
</context>
<context>
    <name>sw::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Nothing matches. Escape clears the filter.</source>
        <translation>Aucun résultat. Échap efface le filtre.</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Filtrer la structure</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Add a &amp;variable</source>
        <translation>Ajouter une &amp;variable</translation>
    </message>
    <message>
        <source>Add a &amp;local</source>
        <translation>A&amp;jouter une valeur locale</translation>
    </message>
    <message>
        <source>Add an &amp;environment</source>
        <translation>Ajouter &amp;un environnement</translation>
    </message>
    <message>
        <source>Add an &amp;output</source>
        <translation>Ajouter une s&amp;ortie</translation>
    </message>
    <message>
        <source>The text has a syntax error.</source>
        <translation>Le texte a une erreur de syntaxe.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>&amp;Rename	F2</source>
        <translation>Re&amp;nommer	F2</translation>
    </message>
    <message>
        <source>&amp;Delete	Del</source>
        <translation>&amp;Supprimer	Suppr</translation>
    </message>
</context>
<context>
    <name>sw::OutputView</name>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>What its commands print in a run is shown here.</source>
        <translation>Ce qu’affichent ses commandes pendant une exécution apparaît ici.</translation>
    </message>
    <message>
        <source>Paused. Go to the end, with nothing selected, to follow.</source>
        <translation>En pause. Pour suivre, allez à la fin sans rien sélectionner.</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lines: the last %1 of %2</source>
        <translation>Lignes&#xa0;: les %1 dernières sur %2</translation>
    </message>
</context>
<context>
    <name>sw::OutputsPane</name>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Copier la valeur</translation>
    </message>
    <message>
        <source>A stack&apos;s outputs appear here once it has been applied.</source>
        <translation>Les sorties d’une stack apparaissent ici une fois celle-ci appliquée.</translation>
    </message>
    <message>
        <source>“%1” is secret, and is still locked.</source>
        <translation>La sortie «&#xa0;%1&#xa0;» est secrète, et encore verrouillée.</translation>
    </message>
    <message>
        <source>Choose Refresh in the Stack menu to unlock it.</source>
        <translation>Choisissez Actualiser dans le menu Stack pour la déverrouiller.</translation>
    </message>
    <message numerus="yes">
        <source>Copied “%1”. It leaves the clipboard in %n seconds.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» copié. Sera effacé du presse-papiers dans %n seconde.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» copié. Sera effacé du presse-papiers dans %n secondes.</numerusform>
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
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Rechercher dans la palette</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Drag one, or press Enter.</source>
        <translation>Glissez, ou appuyez sur Entrée.</translation>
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
        <translation>La &amp;garder dans le trousseau du système</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Unlock a key</source>
        <translation>Déverrouiller une clé</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Retour au plan</translation>
    </message>
    <message>
        <source>This run needs a locked SSH key</source>
        <translation>Cette exécution a besoin d’une clé SSH verrouillée</translation>
    </message>
    <message>
        <source>It stays unlocked until this window closes.</source>
        <translation>Elle reste déverrouillée jusqu’à la fermeture de cette fenêtre.</translation>
    </message>
    <message>
        <source>Opening the key…</source>
        <translation>Ouverture de la clé…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>sw::PastRunBar</name>
    <message>
        <source>Rehearsal on a simulated copy of the project</source>
        <translation>Simulation sur une copie fictive du projet</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Retour au plan</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Retour au présent</translation>
    </message>
</context>
<context>
    <name>sw::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>sw::PlanPane</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Data loss on %1</source>
        <translation>Perte de données sur %1</translation>
    </message>
    <message>
        <source>Outage on %1</source>
        <translation>Coupure sur %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>It does not fit the quotas, so it cannot be applied</source>
        <translation>Il dépasse les quotas, et ne peut donc pas être appliqué</translation>
    </message>
    <message>
        <source>Destroy “%1”</source>
        <translation>Détruire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>Changements de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Local commands in %1</source>
        <translation>Commandes locales dans %1</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulé)</translation>
    </message>
    <message>
        <source>Comparing the file with the cloud…</source>
        <translation>Comparaison du fichier avec le cloud…</translation>
    </message>
    <message>
        <source>There is no plan. Mend what Problems lists, then plan again.</source>
        <translation>Il n’y a pas de plan. Corrigez ce que liste le panneau Problèmes, puis replanifiez.</translation>
    </message>
    <message>
        <source>A plan shows what would change in the cloud, and changes nothing.</source>
        <translation>Un plan montre ce qui changerait dans le cloud, sans rien modifier.</translation>
    </message>
    <message>
        <source>Apply forgets %1. Nothing changes in the cloud.</source>
        <translation>Appliquer fait oublier %1. Rien ne change dans le cloud.</translation>
    </message>
    <message>
        <source>Nothing to destroy. This stack has nothing in this project.</source>
        <translation>Rien à détruire. Cette stack n’a rien dans ce projet.</translation>
    </message>
    <message>
        <source>No changes. All that the file asks for has been done.</source>
        <translation>Aucun changement. Tout ce que demande le fichier a été fait.</translation>
    </message>
    <message>
        <source>No changes. The cloud matches the file.</source>
        <translation>Aucun changement. Le cloud est conforme au fichier.</translation>
    </message>
    <message>
        <source>Nothing needs to change. Apply takes over what Problems lists.</source>
        <translation>Rien n’a à changer. Appliquer reprend ce que liste le panneau Problèmes.</translation>
    </message>
    <message>
        <source>Nothing needs to change. Apply records the renaming.</source>
        <translation>Rien n’a à changer. Appliquer enregistre le renommage.</translation>
    </message>
</context>
<context>
    <name>sw::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème détecté.</translation>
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
        <translation>Choisir un cloud</translation>
    </message>
</context>
<context>
    <name>sw::ProjectWindow</name>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Read the project again</source>
        <translation>Relire le projet</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Choose objects for a stack to take over</source>
        <translation>Choisir les objets qu’une stack doit reprendre</translation>
    </message>
    <message>
        <source>Live project</source>
        <translation>Projet cloud</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Reading the project on %1…</source>
        <translation>Lecture du projet sur %1…</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Objects in the project</source>
        <translation>Objets du projet</translation>
    </message>
    <message>
        <source>Settings of the selected object</source>
        <translation>Réglages de l’objet sélectionné</translation>
    </message>
    <message>
        <source>Select an object to see its settings.</source>
        <translation>Sélectionnez un objet pour voir ses réglages.</translation>
    </message>
    <message>
        <source>Choose a cloud to see its project. Nothing in it is changed.</source>
        <translation>Choisissez un cloud pour voir son projet. Rien n’y est modifié.</translation>
    </message>
    <message>
        <source>There is nothing to draw in this project.</source>
        <translation>Il n’y a rien à dessiner dans ce projet.</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Non affiché</translation>
    </message>
</context>
<context>
    <name>sw::Question</name>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>To confirm, type “%1”.</source>
        <translation>Pour confirmer, tapez «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>sw::QuotaBars</name>
    <message>
        <source>Quotas after this plan</source>
        <translation>Quotas après ce plan</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Afficher moins</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Afficher les %1</translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 left</source>
        <translation>%1&#xa0;: %L2 actuellement, %L3 après ce plan, reste %L4</translation>
    </message>
    <message>
        <source>%1: %L2 in use, %L3 after this plan, %L4 too many</source>
        <translation>%1&#xa0;: %L2 actuellement, %L3 après ce plan, %L4 de trop</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>sw::Recovery</name>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Récupérer les modifications non enregistrées</translation>
    </message>
</context>
<context>
    <name>sw::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Show in the stack</source>
        <translation>Afficher dans la stack</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing left out</source>
        <translation>Rien d’omis</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 omis</translation>
    </message>
    <message>
        <source>Resources carried over: %1.</source>
        <translation>Ressources reprises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Select a row to see its place in the source.</source>
        <translation>Sélectionnez une ligne pour voir sa place dans la source.</translation>
    </message>
    <message>
        <source>A state holds secrets, so it is not shown.</source>
        <translation>Un état contient des secrets&#xa0;; il n’est donc pas affiché.</translation>
    </message>
</context>
<context>
    <name>sw::ResourcePage</name>
    <message>
        <source>Back to the overview</source>
        <translation>Retour à la vue d’ensemble</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Live values</source>
        <translation>Valeurs actuelles</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adresses</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
</context>
<context>
    <name>sw::RuleModel</name>
    <message>
        <source>Add a rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation>Retirer une règle</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>From or to</source>
        <translation>Source ou cible</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Modifier une règle</translation>
    </message>
    <message>
        <source>That rule is no longer in the file.</source>
        <translation>Cette règle n’est plus dans le fichier.</translation>
    </message>
</context>
<context>
    <name>sw::RuleTable</name>
    <message>
        <source>No rules yet, so nothing may come in.</source>
        <translation>Aucune règle pour l’instant&#xa0;: rien ne peut entrer.</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Show the rule&apos;s other fields</source>
        <translation>Afficher les autres champs de la règle</translation>
    </message>
    <message>
        <source>Remove the rule (Delete)</source>
        <translation>Retirer la règle (Suppr)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sortie</translation>
    </message>
</context>
<context>
    <name>sw::SelectionSummary</name>
    <message>
        <source>Selected resources</source>
        <translation>Ressources sélectionnées</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
</context>
<context>
    <name>sw::ServerCommands</name>
    <message>
        <source>Reboot %1?</source>
        <translation>Redémarrer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It shuts down in order, and is out of service until it has started again.</source>
        <translation>Il s’arrête proprement, et reste hors service jusqu’à son redémarrage.</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Rebooting %1…</source>
        <translation>Redémarrage de %1…</translation>
    </message>
    <message>
        <source>%1 has been rebooted.</source>
        <translation>%1 a été redémarré.</translation>
    </message>
    <message>
        <source>Hard reboot %1?</source>
        <translation>Forcer le redémarrage de %1&#xa0;?</translation>
    </message>
    <message>
        <source>This is like cutting the power. What it has not written to disk is lost.</source>
        <translation>Cela revient à couper le courant. Ce qui n’est pas écrit sur le disque est perdu.</translation>
    </message>
    <message>
        <source>Hard reboot</source>
        <translation>Forcer le redémarrage</translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation>Arrêter %1&#xa0;?</translation>
    </message>
    <message>
        <source>It is out of service until you start it again. Its disks and addresses stay.</source>
        <translation>Il reste hors service jusqu’à ce que vous le redémarriez. Ses disques et ses adresses sont conservés.</translation>
    </message>
    <message>
        <source>Stop server</source>
        <translation>Arrêter le serveur</translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation>Arrêt de %1…</translation>
    </message>
    <message>
        <source>%1 is stopped.</source>
        <translation>%1 est arrêté.</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>Démarrage de %1…</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 est démarré.</translation>
    </message>
    <message>
        <source>Open &amp;terminal</source>
        <translation>Ouvrir un ter&amp;minal</translation>
    </message>
    <message>
        <source>Open a shell on it, over the same route as the steps</source>
        <translation>Y ouvrir un shell, par le même chemin que les étapes</translation>
    </message>
    <message>
        <source>Console &amp;log</source>
        <translation>&amp;Journal de console</translation>
    </message>
    <message>
        <source>Show what the server has written to its console</source>
        <translation>Afficher ce que le serveur a écrit sur sa console</translation>
    </message>
    <message>
        <source>&amp;Web console</source>
        <translation>Console &amp;web</translation>
    </message>
    <message>
        <source>Open the server&apos;s screen in the browser</source>
        <translation>Ouvrir l’écran du serveur dans le navigateur</translation>
    </message>
    <message>
        <source>&amp;Reboot…</source>
        <translation>&amp;Redémarrer…</translation>
    </message>
    <message>
        <source>Ask the server to restart</source>
        <translation>Demander au serveur de redémarrer</translation>
    </message>
    <message>
        <source>&amp;Hard reboot…</source>
        <translation>&amp;Forcer le redémarrage…</translation>
    </message>
    <message>
        <source>Cut the server&apos;s power and restart it</source>
        <translation>Couper l’alimentation du serveur et le redémarrer</translation>
    </message>
    <message>
        <source>St&amp;op…</source>
        <translation>&amp;Arrêter…</translation>
    </message>
    <message>
        <source>Shut the server down</source>
        <translation>Éteindre le serveur</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>Start a stopped server</source>
        <translation>Démarrer un serveur arrêté</translation>
    </message>
    <message>
        <source>%1 is simulated, so there is nothing to log in to.</source>
        <translation>%1 est simulé&#xa0;; on ne peut pas s’y connecter.</translation>
    </message>
    <message>
        <source>The sandbox opens no connection. Apply the stack outside it, then open a terminal.</source>
        <translation>Le bac à sable n’ouvre aucune connexion. Appliquez la stack ailleurs, puis ouvrez un terminal.</translation>
    </message>
    <message>
        <source>Asking for the web console of %1…</source>
        <translation>Demande de la console web de %1…</translation>
    </message>
    <message>
        <source>The web console of %1 is open in your browser.</source>
        <translation>La console web de %1 est ouverte dans votre navigateur.</translation>
    </message>
    <message>
        <source>No browser could be started for the web console.</source>
        <translation>Aucun navigateur n’a pu être lancé pour la console web.</translation>
    </message>
    <message>
        <source>Set a default browser, then try again.</source>
        <translation>Définissez un navigateur par défaut, puis réessayez.</translation>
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
        <translation>%1 (simulé)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>This is a production environment.</source>
        <translation>C’est un environnement de production.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>sw::SignInDialog</name>
    <message>
        <source>The current code of your authenticator</source>
        <translation>Le code actuel de votre authentificateur</translation>
    </message>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation>La &amp;garder dans le trousseau du système</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation>Code OTP</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Se connecter à %1</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>sw::SourceExcerpt</name>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
</context>
<context>
    <name>sw::SourcePage</name>
    <message>
        <source>YAML files (*.yaml *.yml *.hot *.template *.env *.json);;All files (*)</source>
        <translation>Fichiers YAML (*.yaml *.yml *.hot *.template *.env *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Its .tfvars files come along, as defaults and environments.</source>
        <translation>Ses fichiers .tfvars sont repris, comme valeurs par défaut et environnements.</translation>
    </message>
    <message>
        <source>Configuration files: %1</source>
        <translation>Fichiers de configuration&#xa0;: %1</translation>
    </message>
    <message>
        <source>Values from %1</source>
        <translation>Valeurs de %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Cluster file</source>
        <translation>Fichier de cluster</translation>
    </message>
    <message>
        <source>Stack file</source>
        <translation>Fichier de stack</translation>
    </message>
    <message>
        <source>Or OpenTofu, with its state</source>
        <translation>Ou OpenTofu, avec son état</translation>
    </message>
    <message>
        <source>A template and its environments</source>
        <translation>Un modèle et ses environnements</translation>
    </message>
    <message>
        <source>The nodes of a cluster.yml</source>
        <translation>Les nœuds d’un cluster.yml</translation>
    </message>
    <message>
        <source>Live project</source>
        <translation>Projet cloud</translation>
    </message>
    <message>
        <source>What a cloud already holds</source>
        <translation>Ce qu’un cloud contient déjà</translation>
    </message>
    <message>
        <source>Stack files (*.yaml *.yml);;All files (*)</source>
        <translation>Fichiers de stack (*.yaml *.yml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Stack file to write</source>
        <translation>Fichier de stack à écrire</translation>
    </message>
    <message>
        <source>You are asked before a file is replaced.</source>
        <translation>Aucun fichier n’est remplacé sans votre accord.</translation>
    </message>
    <message>
        <source>Where you run terraform or tofu</source>
        <translation>Là où vous lancez terraform ou tofu</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>States (*.tfstate *.json);;All files (*)</source>
        <translation>États (*.tfstate *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>With a state, the stack takes over what is built. Without one, it builds new objects.</source>
        <translation>Avec un état, la stack reprend l’existant. Sans état, elle construit de nouveaux objets.</translation>
    </message>
    <message>
        <source>The topmost template</source>
        <translation>Le modèle principal</translation>
    </message>
    <message>
        <source>Nested templates come along as modules.</source>
        <translation>Les modèles imbriqués sont repris comme modules.</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Environnements</translation>
    </message>
    <message>
        <source>Their parameters become defaults. A later file overrides an earlier one.</source>
        <translation>Leurs paramètres deviennent des valeurs par défaut. Un fichier l’emporte sur les précédents.</translation>
    </message>
    <message>
        <source>The stack builds a new cluster on these nodes. It does not take over a running one.</source>
        <translation>La stack construit un nouveau cluster sur ces nœuds, sans reprendre un cluster existant.</translation>
    </message>
    <message>
        <source>Next, you choose the objects that the stack is to take over.</source>
        <translation>Vous choisirez ensuite les objets que la stack doit reprendre.</translation>
    </message>
    <message>
        <source>Only the simulated cloud is known. Add yours under Clouds &gt; Manage clouds.</source>
        <translation>Seul le cloud simulé est connu. Ajoutez le vôtre dans Clouds &gt; Gérer les clouds.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>En ajouter un autre</translation>
    </message>
</context>
<context>
    <name>sw::StackSession</name>
    <message>
        <source>What is open here is untouched. Save it to write the file again.</source>
        <translation>Ce qui est ouvert ici est intact. Enregistrez pour réécrire le fichier.</translation>
    </message>
    <message>
        <source>The file changed, so the plan was dropped.</source>
        <translation>Le fichier a changé&#xa0;; le plan a été abandonné.</translation>
    </message>
    <message>
        <source>The cloud changed, so the plan was dropped.</source>
        <translation>Le cloud a changé&#xa0;; le plan a été abandonné.</translation>
    </message>
    <message>
        <source>The environment changed, so the plan was dropped.</source>
        <translation>L’environnement a changé&#xa0;; le plan a été abandonné.</translation>
    </message>
    <message>
        <source>A variable changed, so the plan was dropped.</source>
        <translation>Une variable a changé&#xa0;; le plan a été abandonné.</translation>
    </message>
    <message>
        <source>To plan, choose a cloud.</source>
        <translation>Pour planifier, choisissez un cloud.</translation>
    </message>
    <message>
        <source>No clouds.yaml or OS_* variables were found. The simulated sandbox needs neither.</source>
        <translation>Aucun clouds.yaml ni variable OS_* n’a été trouvé. Le bac à sable simulé s’en passe.</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>La planification a été annulée.</translation>
    </message>
    <message>
        <source>Planned %1. Changes: %2.</source>
        <translation>Plan établi pour %1. Changements&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Planned %1 on %2. Changes: %3.</source>
        <translation>Plan établi pour %1 sur %2. Changements&#xa0;: %3.</translation>
    </message>
    <message>
        <source>This plan deletes or replaces more than the interrupted run was to.</source>
        <translation>Ce plan supprime ou remplace plus que ne le prévoyait l’exécution interrompue.</translation>
    </message>
    <message>
        <source>Check that the file and the variables are as they were for that run.</source>
        <translation>Vérifiez que le fichier et les variables sont les mêmes que pour cette exécution.</translation>
    </message>
    <message>
        <source>Recovering the state</source>
        <translation>Récupération de l’état</translation>
    </message>
    <message>
        <source>Paused the rollout.</source>
        <translation>Déploiement suspendu.</translation>
    </message>
    <message>
        <source>Resumed the rollout.</source>
        <translation>Déploiement repris.</translation>
    </message>
    <message>
        <source>The file changed during the run. Plan again to see it as it is now.</source>
        <translation>Le fichier a changé pendant l’exécution. Replanifiez pour en tenir compte.</translation>
    </message>
    <message>
        <source>This plan goes beyond a retry. Review it, then apply.</source>
        <translation>Ce plan va au-delà d’un nouvel essai. Examinez-le, puis appliquez.</translation>
    </message>
</context>
<context>
    <name>sw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Unsaved edits of %1</source>
        <translation>Modifications non enregistrées de %1</translation>
    </message>
    <message>
        <source>The files that you open are listed here.
You can also drop one on this window.</source>
        <translation>Les fichiers que vous ouvrez sont listés ici.
Vous pouvez aussi en déposer un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Stackwright</source>
        <translation>Stackwright</translation>
    </message>
    <message>
        <source>Draw it, review the plan, watch it build.</source>
        <translation>Dessinez, examinez le plan, suivez la construction.</translation>
    </message>
    <message>
        <source>Start a stack</source>
        <translation>Commencer une stack</translation>
    </message>
    <message>
        <source>Bring what you have</source>
        <translation>Partez de l’existant</translation>
    </message>
</context>
<context>
    <name>sw::StatePassphraseDialog</name>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Choose a passphrase for this state&apos;s secrets</source>
        <translation>Choisissez une phrase secrète pour les secrets de cet état</translation>
    </message>
    <message>
        <source>Give the passphrase of this state&apos;s secrets</source>
        <translation>Saisissez la phrase secrète de cet état</translation>
    </message>
    <message>
        <source>No system keychain is available to protect them. The passphrase is stored nowhere and cannot be changed, so keep it safe.</source>
        <translation>Aucun trousseau n’est disponible pour les protéger. La phrase secrète n’est enregistrée nulle part et ne peut pas être changée&#xa0;: conservez-la en lieu sûr.</translation>
    </message>
    <message>
        <source>It is kept in memory until the file is closed.</source>
        <translation>Elle reste en mémoire jusqu’à la fermeture du fichier.</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>La même, à nouveau</translation>
    </message>
    <message>
        <source>That passphrase does not open them.</source>
        <translation>Cette phrase secrète n’est pas la bonne.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>Les deux diffèrent.</translation>
    </message>
</context>
<context>
    <name>sw::StepList</name>
    <message>
        <source>Add step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Move the step up (Alt+Up)</source>
        <translation>Monter l’étape (Alt+Haut)</translation>
    </message>
    <message>
        <source>Move the step down (Alt+Down)</source>
        <translation>Descendre l’étape (Alt+Bas)</translation>
    </message>
    <message>
        <source>Remove the step (Delete)</source>
        <translation>Retirer l’étape (Suppr)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Remove step %1</source>
        <translation>Retirer l’étape %1</translation>
    </message>
    <message>
        <source>Move step %1</source>
        <translation>Déplacer l’étape %1</translation>
    </message>
</context>
<context>
    <name>sw::StepsPane</name>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>The file&apos;s resources are listed here.</source>
        <translation>Les ressources du fichier sont listées ici.</translation>
    </message>
</context>
<context>
    <name>sw::TargetBar</name>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Choose a cloud</source>
        <translation>Choisir un cloud</translation>
    </message>
    <message>
        <source>The sandbox is an imitation of OpenStack inside this program. Nothing real is made.</source>
        <translation>Le bac à sable (sandbox) est une imitation d’OpenStack intégrée à ce programme. Rien de réel n’est créé.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>none: only existing machines</source>
        <translation>aucun&#xa0;: machines existantes seules</translation>
    </message>
    <message>
        <source>known after Plan</source>
        <translation>connu après le plan</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Non requis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>sw::TimelineModel</name>
    <message>
        <source>Waited %1</source>
        <translation>Attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Worked %1</source>
        <translation>Travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Retried %1</source>
        <translation>Nouveaux essais&#xa0;: %1</translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation>Sur le chemin critique</translation>
    </message>
</context>
<context>
    <name>sw::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Apply a plan, or open a run from History, to see where its time went.</source>
        <translation>Appliquez un plan, ou ouvrez une exécution de l’historique, pour voir où est passé le temps.</translation>
    </message>
    <message>
        <source>Likely critical path: %1</source>
        <translation>Chemin critique probable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Critical path: %1</source>
        <translation>Chemin critique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rehearsal, at the sandbox&apos;s pace</source>
        <translation>Simulation, au rythme du bac à sable</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Durée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sw::TopologyEditor</name>
    <message>
        <source>The link between %1 and %2 is part of an expression.</source>
        <translation>Le lien entre %1 et %2 fait partie d’une expression.</translation>
    </message>
    <message>
        <source>Change it in the inspector or in the YAML.</source>
        <translation>Modifiez-le dans l’inspecteur ou dans le YAML.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>Relier %1 à %2</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>Délier %1</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>Déplacer %1 vers %2</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>Délier %1 de %2</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Organiser</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>Supprimer %n ressource</numerusform>
            <numerusform>Supprimer %n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>sw::TopologyPane</name>
    <message>
        <source>Start with a network</source>
        <translation>Commencez par un réseau</translation>
    </message>
    <message>
        <source>Drag one here from the palette, then drop servers on it.</source>
        <translation>Glissez-en un ici depuis la palette, puis déposez-y des serveurs.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>The text is broken; this is its last good picture</source>
        <translation>Le texte est erroné&#xa0;; voici sa dernière image valide</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>Applying</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>Coloured by what the plan will do</source>
        <translation>Coloré selon ce que fera le plan</translation>
    </message>
    <message>
        <source>1 resource</source>
        <translation>1 ressource</translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n ressource</numerusform>
            <numerusform>%n ressources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ValueEdit</name>
    <message>
        <source>Nothing to list. Type a name.</source>
        <translation>Rien à lister. Saisissez un nom.</translation>
    </message>
</context>
<context>
    <name>sw::VariableField</name>
    <message>
        <source>Choose a value</source>
        <translation>Choisir une valeur</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Needs a value</source>
        <translation>Valeur requise</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secret</translation>
    </message>
</context>
<context>
    <name>sw::VariablesPane</name>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>This value matches no variable of the file.</source>
        <translation>Cette valeur ne correspond à aucune variable du fichier.</translation>
    </message>
    <message>
        <source>Values last until the file is closed. None is saved.</source>
        <translation>Les valeurs durent jusqu’à la fermeture du fichier. Aucune n’est enregistrée.</translation>
    </message>
    <message>
        <source>There are no variables to give.</source>
        <translation>Aucune variable à renseigner.</translation>
    </message>
</context>
<context>
    <name>sw::Verdict</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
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
        <translation>Commencez par «&#xa0;stackwright: 1&#xa0;», ou ajoutez une ressource depuis la palette.</translation>
    </message>
    <message>
        <source>Co&amp;mment lines in or out</source>
        <translation>Co&amp;mmenter ou décommenter les lignes</translation>
    </message>
    <message>
        <source>Complete the &amp;word</source>
        <translation>Complét&amp;er le mot</translation>
    </message>
</context>
<context>
    <name>sw::ZoomControls</name>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
</TS>
