#pragma once

#include <QStringList>

/// An address is steps joined by dots: modules, a resource, then any shorthand or part of it. A member is a
/// resource's or a module's instance. The text alone does not tell where the member ends, since
/// `a.rules["x"]` may be a group's rule or a module's resource: only the object knows.
namespace sw {

struct AddressStep {
    QString key;
    QString subscript; ///< With its brackets; empty if there is none.

    QString text() const { return key + subscript; }
};

QList<AddressStep> stepsOfAddress(const QString &address);
/// The key in the stack's own file: "web" for `web[0].volumes["data"]`, and "pool" for `pool.web[0]`.
QString keyOfAddress(const QString &address);
/// `["eu"]`, as it follows a key in an address.
QString subscript(const QString &text);
/// An address within a module's instance. The stack itself is the empty one.
QString qualified(const QString &module, const QString &address);
/// `pool["eu"].web` for `pool["eu"].web[0]`.
QString groupOfMember(const QString &member);
/// `pool["eu"]` for `pool["eu"].web[0]`; empty for `web[0]`.
QString moduleOfMember(const QString &member);
/// `pool.web` for `pool["eu"].web[0]`.
QString withoutSubscripts(const QString &address);
/// Whether an address is `outer`, or a member, shorthand, part or resource of it at any depth.
bool isWithin(const QString &address, const QString &outer);
/// Whether it is written as `web`, `web[0]` or `pool["eu"].web` are.
bool isMemberAddress(const QString &text);

/// The member that an instance or a record is, or belongs to as a shorthand or a part.
template <typename Object>
QString memberOf(const Object &object)
{
    if (!object.parent.isEmpty())
        return object.parent;
    return object.owner.isEmpty() ? object.address : object.owner;
}

} // namespace sw
