#pragma once

#include "model/values/Value.h"

namespace sw {

/// Designate keeps this much of a description.
constexpr int longestDnsDescription = 160;

/// In small ASCII letters, with the final dot.
QString completeDnsName(const QString &name);
bool isDnsName(const QString &complete);
/// A record's data in the one spelling that is sent and compared. A host's name without any dot is in `zone`.
QString canonicalDnsRecord(const QString &type, const QString &data, const QString &zone);
/// What `existing` says, with its name spelled as Designate's objects have it.
Value dnsLookupQuery(const Value &query);

} // namespace sw
