#pragma once

#include "model/yaml/Yaml.h"

/// Where things stand in the text of a well-formed document, which must end with a line end.
namespace sw::editing {

/// An item or entry as it is written in its collection.
struct Member {
    qsizetype index = -1; ///< Among the node's items or entries.
    YamlPtr node;         ///< Null for `<<`.
    qsizetype begin = 0;  ///< Of its key or dash.
    qsizetype lead = 0;   ///< After its colon or dash.
    YamlSpan value;
    qsizetype end = 0; ///< Of its value, without the blank lines after block text.

    bool isAlias() const { return node && node->span != value; }
};

/// In the order of the text. Entries that come through `<<` are not among them.
QList<Member> membersOf(QStringView text, const YamlNode &collection);
/// After a node's anchor and tag.
qsizetype contentStart(QStringView text, const YamlNode &node);
qsizetype contentEnd(QStringView text, const YamlNode &node);
/// After the last line of a member in block style. Comments that are indented under it are its own.
qsizetype endOfLines(QStringView text, const Member &member);
/// The value that a block collection ends with, at any depth; any other node itself.
const YamlNode &lastValue(const YamlNode &node);
QString anchorOf(QStringView text, const YamlNode &node);
/// The quote, `|` or `>` that a parsed scalar starts with; null if it has none.
QChar quoteOf(const YamlNode &node);
bool isBlockText(const YamlNode &node);

qsizetype lineStart(QStringView text, qsizetype offset);
/// After the line end that follows an offset.
qsizetype nextLine(QStringView text, qsizetype offset);
/// The line that holds an offset, without blank space at either end.
QStringView trimmedLine(QStringView text, qsizetype offset);
int columnOf(QStringView text, qsizetype offset);
int indentOf(QStringView text, qsizetype offset);
bool startsLine(QStringView text, qsizetype offset);
/// Past spaces and tabs.
qsizetype skipSpaces(QStringView text, qsizetype offset);
qsizetype skipSpacesBack(QStringView text, qsizetype offset);
/// Past blank space, line ends and comments.
qsizetype nextToken(QStringView text, qsizetype offset);

/// The habits of a file's author.
struct FileStyle {
    int indent = 2;
    int listIndent = 2;      ///< From a key to the dashes under it.
    bool blockLists = false; ///< Even for lists of words.
    bool blockMaps = false;  ///< Even for small maps in lists.
    bool paddedMaps = false; ///< `{ a: b }`
    bool paddedLists = false;
    bool json = false;

    static FileStyle of(QStringView text, const YamlNode &root);
};

struct Splice {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString text;
};

/// Insertions at one offset keep their order, and removals may overlap.
QString withSplices(QStringView text, QList<Splice> splices);

} // namespace sw::editing
