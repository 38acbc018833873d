#include "model/expressions/TemplatePieces.h"

#include <algorithm>
#include <limits>

namespace sw::language {
namespace {

void stripStart(QString &text, bool byLine)
{
    qsizetype count = 0;
    while (count < text.size() && text.at(count).isSpace()) {
        if (text.at(count++) == '\n' && byLine)
            break;
    }
    text.remove(0, count);
}

void stripEnd(QString &text, bool byLine)
{
    qsizetype end = text.size();
    while (end > 0 && text.at(end - 1).isSpace()
           && !(byLine && end < text.size() && text.at(end - 1) == '\n'))
        --end;
    text.truncate(end);
}

/// Calls `visit(piece, line, indentation)` for each line of text, and once for each marker. The
/// indentation is -1 for what does not begin a line, and for blank lines.
template <typename Visit>
void forEachIndentedLine(const QList<Piece> &pieces, Visit visit)
{
    bool beginsLine = true;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        QStringView rest = pieces[index].text;
        do {
            const qsizetype end = rest.indexOf('\n');
            const QStringView line = end < 0 ? rest : rest.first(end + 1);
            const qsizetype blanks =
                std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
            visit(index, line, beginsLine && !(end >= 0 && blanks == line.size()) ? blanks : -1);
            beginsLine = end >= 0;
            rest = rest.sliced(line.size());
        } while (!rest.isEmpty());
    }
}

} // namespace

void applyStripMarkers(QList<Piece> &pieces, bool byLine)
{
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (pieces[i].stripsBefore && i > 0)
            stripEnd(pieces[i - 1].text, byLine);
        if (pieces[i].stripsAfter && i + 1 < pieces.size())
            stripStart(pieces[i + 1].text, byLine);
    }
}

void removeIndentation(QList<Piece> &pieces)
{
    qsizetype common = std::numeric_limits<qsizetype>::max();
    forEachIndentedLine(pieces, [&](qsizetype, QStringView, qsizetype indentation) {
        if (indentation >= 0)
            common = std::min(common, indentation);
    });
    QStringList texts(pieces.size());
    forEachIndentedLine(pieces, [&](qsizetype index, QStringView line, qsizetype indentation) {
        texts[index] += indentation < 0 ? line : line.sliced(common);
    });
    for (qsizetype i = 0; i < pieces.size(); ++i)
        pieces[i].text = texts[i];
}

} // namespace sw::language
