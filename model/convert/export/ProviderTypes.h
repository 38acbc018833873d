#pragma once

#include <QString>

namespace sw::convert {

/// How a kind is written for Terraform's OpenStack provider 3.x. Each list has words such as `ours:theirs`,
/// or one name for both.
struct ProviderType {
    QString kind;
    QString name;
    QString arguments;
    QString attributes; ///< Those that are not among the arguments.
    QString filters;    ///< Of its data source, with the one for `id`. Empty if there is none.
    QString timeouts;

    /// Each is empty if there is none.
    QString argument(const QString &field) const;
    QString attribute(const QString &ours) const;
    QString filter(const QString &ours) const;
};

const ProviderType *providerTypeOf(const QString &kind);

} // namespace sw::convert
