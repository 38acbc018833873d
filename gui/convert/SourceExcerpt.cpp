#include "gui/convert/SourceExcerpt.h"

#include "gui/widgets/Label.h"
#include "model/yaml/Yaml.h"

#include <QBoxLayout>
#include <QDir>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace sw {
namespace {

constexpr int linesAbove = 2;
constexpr int linesBelow = 60;

Result<QString> numberedLinesAround(const SourceLocation &place)
{
    constexpr qsizetype longestLine = 300;
    const Result<QByteArray> bytes = readUserFile(place.file);
    const Result<QString> text = bytes ? decodeText(*bytes, place.file) : bytes.diagnostics();
    if (!text)
        return text.diagnostics();
    const QList<QStringView> lines = QStringView(*text).split('\n');
    const qsizetype last = std::min<qsizetype>(lines.size(), place.line + linesBelow);
    QStringList shown;
    for (qsizetype number = std::max(1, place.line - linesAbove); number <= last; ++number) {
        shown += QString::number(number).rightJustified(QString::number(last).size()) + "  "
                 + lines[number - 1].left(longestLine).toString();
    }
    return shown.join('\n');
}

} // namespace

QPlainTextEdit *readOnlyCode(const QString &name)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(fontFor(TextStyle::Code));
    text->setTabStopDistance(4 * text->fontMetrics().horizontalAdvance(' '));
    text->setCornerWidget(new QWidget);
    text->document()->setDocumentMargin(8);
    return text;
}

SourceExcerpt::SourceExcerpt()
    : Pane(tr("Source")), m_path(new Label({}, Tone::Muted, TextStyle::Small)),
      m_text(readOnlyCode("sourceExcerpt"))
{
    m_path->setContentsMargins(8, 6, 8, 0);
    content()->addWidget(m_path);
    addView(m_text);
}

void SourceExcerpt::say(const QString &text)
{
    ++m_requests;
    m_text->clear();
    showPlaceholder({"field-source", text});
}

void SourceExcerpt::showPlace(const SourceLocation &place)
{
    m_background.run([place] { return numberedLinesAround(place); },
                     [this, place, request = ++m_requests](const Result<QString> &lines) {
                         if (request != m_requests)
                             return;
                         if (!lines)
                             return say(lines.diagnostics().first().message);
                         m_path->setText(QDir::toNativeSeparators(place.file));
                         m_text->setPlainText(*lines);
                         m_tinted = std::min(place.line - 1, linesAbove);
                         tintLine();
                         showContent();
                     });
}

void SourceExcerpt::tintLine()
{
    QTextEdit::ExtraSelection line{QTextCursor(m_text->document()->findBlockByNumber(m_tinted)), {}};
    line.format.setBackground(colors().wash(Tone::Warning));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_text->setExtraSelections({line});
}

void SourceExcerpt::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        tintLine();
    Pane::changeEvent(event);
}

} // namespace sw
