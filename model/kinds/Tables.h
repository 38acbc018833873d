#pragma once

#include "model/kinds/Kind.h"

/// The tables of the kinds, and what they share. Other folders go through Kind.h.
namespace sw::tables {

std::vector<Kind> networkKinds();
std::vector<Kind> routingKinds();
std::vector<Kind> securityKinds();
std::vector<Kind> computeKinds();
Kind serverKind();
std::vector<Kind> volumeKinds();
Kind portKind();
Kind routeKind();
Kind imageKind();
Kind flavorKind();
Kind credentialKind();
std::vector<Kind> balancerKinds();
std::vector<Kind> dnsKinds();
std::vector<Kind> catalogKinds();
Kind hostKind();
Kind provisionKind();
/// A provision's work on one host.
Kind provisionRunKind();
Kind dockerHostKind();
Kind kubernetesClusterKind();

Field nameField(OnChange onChange = OnChange::Update);
Field descriptionField(OnChange onChange = OnChange::Update);
Field tagsField();
Field metadataField();
Field adminStateField();
/// A reference that cannot change in place.
Field fixedReference(const QString &key, const QString &target, bool required, const char *help);

Field addressPairsField();
/// Spells a port's "allowed_address_pairs" as Neutron does.
void normalizeAddressPairs(Value::Map &settings, const Complain &complain);

/// A reference to a server or a host.
Field machineField(const QString &key, Plurality plurality, bool required, const char *help);
Field sshField();
void normalizeSsh(Value::Map &settings, const Complain &complain);

/// Neutron keeps these in lower case.
void normalizeDnsNames(Value::Map &settings, const Complain &complain);
/// What comes from a resource is named by that resource, so an address is the same before and after apply.
QString symbolic(const Value &value);
/// Complains unless exactly one of the keys is set.
bool requireOneOf(const Value::Map &settings, const QStringList &keys, const Complain &complain);
/// A claim on the values of these fields together; none unless all are set and known.
QStringList claimOn(const Value::Map &fields, const QStringList &keys);

} // namespace sw::tables
