#include "model/stack/DocumentReader.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Expression.h"

namespace sw {

void DocumentReader::error(const QString &code, const QString &message, const QString &hint,
                           const SourceLocation &location)
{
    m_diagnostics += Diagnostic::error(code, message, hint, location);
}

bool DocumentReader::expectMap(const YamlPtr &node, const QString &what, const QString &example)
{
    if (node && !node->isMapping() && !node->isNull()) {
        error("wrong-type", Tr::tr("%1 must be a map of keys and values.").arg(what),
              Tr::tr("Write it like this: %1").arg(example), node->location);
        return false;
    }
    return node != nullptr;
}

QList<YamlEntry> DocumentReader::namedEntries(const YamlPtr &section, const QString &what, bool rootsAllowed)
{
    static const QStringList keywords{"true", "false", "null"};
    QList<YamlEntry> entries;
    if (!expectMap(section, '"' + what + '"', what + ": {my_key: ...}"))
        return entries;
    for (const YamlEntry &entry : section->entries) {
        if (isUsersKey(entry.key))
            continue;
        if (!isIdentifier(entry.key)) {
            error("invalid-key", Tr::tr("\"%1\" cannot be a key.").arg(entry.key),
                  Tr::tr("Start with a letter or \"_\", and use only A to Z, digits, \"_\" and \"-\"."),
                  entry.keyLocation);
        } else if (!rootsAllowed && (reservedRoots().contains(entry.key) || keywords.contains(entry.key))) {
            error("reserved-key", Tr::tr("\"%1\" has a meaning of its own in expressions.").arg(entry.key),
                  Tr::tr("Choose another key."), entry.keyLocation);
        } else {
            entries += entry;
        }
    }
    return entries;
}

void DocumentReader::checkKeys(const YamlNode &map, const QString &what, const QStringList &known,
                               const QStringList &later)
{
    for (const YamlEntry &entry : map.entries) {
        if (later.contains(entry.key)) {
            error("not-supported", Tr::tr("This release does not support \"%1\".").arg(entry.key),
                  Tr::tr("Remove it; the key is reserved for a later release."), entry.keyLocation);
        } else if (!known.contains(entry.key) && !isUsersKey(entry.key)) {
            m_diagnostics += unknownKey(entry.key, what, known, entry.keyLocation);
        }
    }
}

QString DocumentReader::text(const YamlNode &map, const QString &key)
{
    const YamlPtr node = map.find(key);
    if (node && !node->isScalar()) {
        error("wrong-type", Tr::tr("\"%1\" must be text.").arg(key), Tr::tr("Put it in quotes."),
              node->location);
    }
    return node && !node->isNull() ? node->text : QString();
}

bool DocumentReader::flag(const YamlNode &map, const QString &key)
{
    const YamlPtr node = map.find(key);
    if (!node || node->isNull())
        return false;
    const auto truth = truthOf(node->text);
    if (!truth) {
        error("wrong-type", Tr::tr("\"%1\" must be true or false.").arg(key),
              Tr::tr("Write \"%1: true\" or \"%1: false\".").arg(key), node->location);
    }
    // These flags guard something, so a mistyped one errs on the safe side while the rest is checked.
    return truth.value_or(true);
}

QList<YamlPtr> DocumentReader::items(const YamlPtr &node)
{
    if (!node || node->isNull())
        return {};
    return node->isSequence() ? node->items : QList<YamlPtr>{node};
}

Diagnostic unknownKey(const QString &key, const QString &what, const QStringList &known,
                      const SourceLocation &location)
{
    return Diagnostic::error("unknown-key", Tr::tr("Unknown key \"%1\" in %2.").arg(key, what),
                             suggestion(key, known), location);
}

Diagnostic missingField(const Field &field, const QString &what, const SourceLocation &location)
{
    const QString help = helpText(field.help);
    return Diagnostic::error("missing-field", Tr::tr("\"%1\" is required in %2.").arg(field.key, what),
                             Tr::tr("Add \"%1\". %2").arg(field.key, help).trimmed(), location);
}

Diagnostic noSuchResource(const QString &word, const SourceLocation &location)
{
    return Diagnostic::error(
        "unknown-reference", Tr::tr("\"%1\" is not a resource in this file.").arg(word),
        Tr::tr(
            "For something that is already in the cloud, write {existing: %1}. For an expression, write ${%1}.")
            .arg(word),
        location);
}

const QStringList &reservedRoots()
{
    static const QStringList roots{"var", "local", "count", "each", "self", "path", "stack"};
    return roots;
}

} // namespace sw
