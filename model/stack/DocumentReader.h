#pragma once

#include "model/stack/Stack.h"

namespace sw {

/// The checks on a stack file's structure that its sections share.
class DocumentReader {
public:
    explicit DocumentReader(Diagnostics &diagnostics) : m_diagnostics(diagnostics), m_compiler(diagnostics) {}

    Diagnostics &diagnostics() { return m_diagnostics; }
    void error(const QString &code, const QString &message, const QString &hint,
               const SourceLocation &location);
    TemplatePtr compile(const YamlPtr &node, const Field *field = nullptr)
    {
        return m_compiler.compile(node, field);
    }

    /// Whether the node is a map, or null, which counts as an empty one.
    bool expectMap(const YamlPtr &node, const QString &what, const QString &example);
    /// The entries of a section whose keys the user chooses. Invalid keys are reported and left out.
    QList<YamlEntry> namedEntries(const YamlPtr &section, const QString &what, bool rootsAllowed = true);
    void checkKeys(const YamlNode &map, const QString &what, const QStringList &known,
                   const QStringList &later = {});

    QString text(const YamlNode &map, const QString &key);
    bool flag(const YamlNode &map, const QString &key);
    /// The items of a list; a lone value counts as a list of one.
    static QList<YamlPtr> items(const YamlPtr &node);

private:
    Diagnostics &m_diagnostics;
    TemplateCompiler m_compiler;
};

Diagnostic unknownKey(const QString &key, const QString &what, const QStringList &known,
                      const SourceLocation &location);
Diagnostic missingField(const Field &field, const QString &what, const SourceLocation &location);
/// For a bare word in a reference field that cannot be a key.
Diagnostic noSuchResource(const QString &word, const SourceLocation &location);
/// "var", "local" and the other names that no resource may have.
const QStringList &reservedRoots();

/// A resource's block, then one for each of its shorthand fields.
QList<Block> readResource(DocumentReader &reader, const YamlEntry &entry, const YamlPtr &section);
/// Whether a catalog field's text is the key of an image or flavor in this section of resources, and so no
/// name in the cloud.
bool namesOwnEntry(const Field &field, const QString &text, const YamlPtr &section);

/// The keys that a module takes beside `kind`, `source` and `inputs`.
const QStringList &moduleOptions();

/// Checks what the blocks refer to. Gives, for each, the indexes of those that must come before it.
QList<QList<int>> findNeeds(Stack &stack, Diagnostics &diagnostics);
/// Sorts the blocks by their needs.
void orderBlocks(Stack &stack, Diagnostics &diagnostics);

} // namespace sw
