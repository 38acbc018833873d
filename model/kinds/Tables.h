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
std::vector<Kind> catalogKinds();

Field nameField(OnChange onChange = OnChange::Update);
Field descriptionField(OnChange onChange = OnChange::Update);
Field tagsField();
Field metadataField();
Field adminStateField();
/// A reference that cannot change in place.
Field fixedReference(const QString &key, const QString &target, bool required, const char *help);

/// Complains unless exactly one of the keys is set.
bool requireOneOf(const Value::Map &settings, const QStringList &keys, const Complain &complain);
/// A claim on the values of these fields together; none unless all are set and known.
QStringList claimOn(const Value::Map &fields, const QStringList &keys);

} // namespace sw::tables
