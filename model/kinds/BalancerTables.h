#pragma once

#include "model/kinds/Tables.h"

/// What the tables of Octavia's kinds share.
namespace sw::tables {

Field balancerLink(const QString &key, const QString &wire, const QString &target, bool required,
                   const char *help);
/// Octavia takes a null as "back to the default".
Field resettable(const QString &key, FieldType type, const char *help, int minimum = 0, int maximum = 0);
Field resettableList(const QString &key, FieldType type, Plurality plurality, const char *help);
Field byDefault(const Value &value, Field field);
Field fixedChoice(const QString &key, const QStringList &choices, const char *help);
Field protocolPortField(const char *help);
std::vector<Field> withTlsFields(std::vector<Field> fields);
/// Adds what all of Octavia's kinds have in common. Those fields go before the first that is seldom set.
Kind balancing(const QString &firstRare, Kind kind);

Kind poolKind();
Kind memberKind();
Kind monitorKind();
Kind l7PolicyKind();
Kind l7RuleKind();

} // namespace sw::tables
