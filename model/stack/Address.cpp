#include "model/stack/Address.h"

#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

/// Calls `visit` with the start of each step, the end of its key and its own end.
template <typename Visit>
void forEachAddressStep(const QString &address, Visit visit)
{
    qsizetype start = 0;
    qsizetype keyEnd = -1;
    bool quoted = false;
    for (qsizetype at = 0; at < address.size(); ++at) {
        const QChar c = address[at];
        if (quoted && c == '\\') {
            ++at;
        } else if (c == '"') {
            quoted = !quoted;
        } else if (!quoted && c == '[' && keyEnd < 0) {
            keyEnd = at;
        } else if (!quoted && c == '.') {
            visit(start, keyEnd < 0 ? at : keyEnd, at);
            start = at + 1;
            keyEnd = -1;
        }
    }
    if (!address.isEmpty())
        visit(start, keyEnd < 0 ? address.size() : keyEnd, address.size());
}

} // namespace

QList<AddressStep> stepsOfAddress(const QString &address)
{
    QList<AddressStep> steps;
    forEachAddressStep(address, [&](qsizetype start, qsizetype keyEnd, qsizetype end) {
        steps += AddressStep{address.mid(start, keyEnd - start), address.mid(keyEnd, end - keyEnd)};
    });
    return steps;
}

QString keyOfAddress(const QString &address)
{
    const auto *const end = std::ranges::find_if(address, [](QChar c) { return c == '[' || c == '.'; });
    return address.left(end - address.begin());
}

QString subscript(const QString &text)
{
    return '[' + displayText(text) + ']';
}

QString qualified(const QString &module, const QString &address)
{
    if (module.isEmpty())
        return address;
    return module + '.' + address;
}

QString groupOfMember(const QString &member)
{
    qsizetype length = 0;
    forEachAddressStep(member, [&](qsizetype, qsizetype keyEnd, qsizetype) { length = keyEnd; });
    return member.left(length);
}

QString moduleOfMember(const QString &member)
{
    qsizetype lastStart = 0;
    forEachAddressStep(member, [&](qsizetype start, qsizetype, qsizetype) { lastStart = start; });
    return lastStart == 0 ? QString() : member.left(lastStart - 1);
}

QString withoutSubscripts(const QString &address)
{
    QStringList keys;
    for (const AddressStep &step : stepsOfAddress(address))
        keys += step.key;
    return keys.join('.');
}

bool isWithin(const QString &address, const QString &outer)
{
    return address.startsWith(outer)
           && (address.size() == outer.size() || address[outer.size()] == '.'
               || address[outer.size()] == '[');
}

bool isMemberAddress(const QString &text)
{
    static const QRegularExpression address(
        R"(\A([A-Za-z_][A-Za-z0-9_-]*(\[(0|[1-9][0-9]*|"([^"\\]|\\.)*")\])?)(\.(?1))*\z)");
    return address.match(text).hasMatch();
}

} // namespace sw
