<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stackwright.Studio</id>
  <name>Stackwright</name>
  <summary>Draw, plan and build infrastructure on OpenStack</summary>
  <summary xml:lang="de">Infrastruktur auf OpenStack zeichnen, planen und aufbauen</summary>
  <summary xml:lang="fr">Dessiner, planifier et construire une infrastructure sur OpenStack</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Draw an OpenStack topology or type it as YAML, review the plan, and watch it being built on a live dependency
      graph, down to SSH steps, Docker hosts and Kubernetes clusters.
    </p>
    <p>
      Stackwright keeps track of every object through lost replies and crashes, and says what each resource is waiting
      for. It imports from Terraform, Heat and live projects, and has a simulated cloud to try things on.
    </p>
  </description>
  <launchable type="desktop-id">org.stackwright.Studio.desktop</launchable>
  <provides>
    <binary>stackwright</binary>
    <binary>stackwright-studio</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
