#include "gui/editor/Highlighter.h"

#include "gui/theme/Colors.h"
#include "model/values/ValueText.h"

#include <QTextDocument>

namespace sw {
namespace {

/// Past this, a line is a blob, and thousands of formats would make its layout crawl.
constexpr qsizetype longestColouredLine = 2000;

QColor inkOf(const LineToken &token, const QString &text)
{
    const Colors &theme = colors();
    switch (token.type) {
    case LineToken::Type::Key:
        return theme.accent;
    case LineToken::Type::Text:
        return theme.green;
    case LineToken::Type::Anchor:
        return theme.teal;
    case LineToken::Type::Word:
        return text == u"true" || text == u"false" || text == u"null" || parseNumber(text) ? theme.amber
                                                                                           : theme.text;
    default:
        return theme.muted;
    }
}

} // namespace

void Highlighter::forgetFrom(int line)
{
    m_starts.resize(std::clamp<qsizetype>(line + 1, 1, m_starts.size()));
}

void Highlighter::setSearch(const QString &text, Qt::CaseSensitivity sensitivity)
{
    m_search = text;
    m_sensitivity = sensitivity;
}

void Highlighter::colour(const QTextBlock &first, int lines)
{
    auto *document = const_cast<QTextDocument *>(first.document());
    const int firstLine = first.blockNumber();
    int line = std::min(firstLine, int(m_starts.size()) - 1);
    std::optional<YamlSpan> recoloured;
    for (QTextBlock block = document->findBlockByNumber(line); block.isValid() && line < firstLine + lines;
         block = block.next(), ++line) {
        const QString text = block.text();
        LineScanner scanner = m_starts[line];
        const QList<LineToken> tokens = scanner.scan(text);
        if (m_starts.size() == line + 1)
            m_starts += scanner;
        if (line < firstLine)
            continue;
        if (const auto formats = formatsOf(text, tokens); formats != block.layout()->formats()) {
            block.layout()->setFormats(formats);
            recoloured = {recoloured ? recoloured->begin : block.position(),
                          block.position() + block.length()};
        }
    }
    if (recoloured)
        document->markContentsDirty(int(recoloured->begin), int(recoloured->end - recoloured->begin));
}

QList<QTextLayout::FormatRange> Highlighter::formatsOf(const QString &line,
                                                       const QList<LineToken> &tokens) const
{
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&formats](qsizetype begin, qsizetype end) -> QTextCharFormat & {
        formats += {int(begin), int(end - begin), {}};
        return formats.last().format;
    };
    for (const LineToken &token : tokens) {
        if (token.begin > longestColouredLine)
            break;
        const QString text = line.sliced(token.begin, token.end - token.begin);
        QTextCharFormat &format = add(token.begin, token.end);
        format.setForeground(inkOf(token, text));
        if (token.type == LineToken::Type::Comment) {
            format.setFontItalic(true);
            break;
        }
        for (const YamlSpan &span : expressionsIn(QStringView(text).left(longestColouredLine)))
            add(token.begin + span.begin, std::min(token.begin + span.end, token.end))
                .setForeground(colors().violet);
    }
    for (qsizetype at = 0; !m_search.isEmpty() && at < longestColouredLine; at += m_search.size()) {
        at = line.indexOf(m_search, at, m_sensitivity);
        if (at < 0)
            break;
        add(at, at + m_search.size()).setBackground(mixed(colors().surface, colors().amber, 0.18F));
    }
    return formats;
}

} // namespace sw
