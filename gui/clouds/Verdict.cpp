#include "gui/clouds/Verdict.h"

#include "gui/session/Notice.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>

namespace sw {
namespace {

/// A server's own words must not push the buttons off the screen.
QString shortened(const QString &text)
{
    constexpr qsizetype longest = 400;
    return text.size() > longest ? text.left(longest) + QChar(0x2026) : text;
}

QString placed(const Diagnostic &problem)
{
    return problem.location.line > 0 ? Verdict::tr("%1, line %2: %3")
                                           .arg(QFileInfo(problem.location.file).fileName(),
                                                QString::number(problem.location.line), problem.message)
                                     : problem.message;
}

} // namespace

Verdict::Verdict(const QString &name)
    : m_glyph(new GlyphLabel(18)), m_text(Label::wrapped({}, Tone::Plain, TextStyle::Strong)),
      m_detail(Label::wrapped())
{
    setObjectName(name);
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_text);
    words->addWidget(m_detail);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(8);
    layout->addWidget(m_glyph, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    clear();
}

void Verdict::say(Tone tone, const QString &text, const QString &detail)
{
    m_tone = tone;
    m_glyph->setGlyph(tone == Tone::Muted ? QStringLiteral("working") : Notice{tone}.glyph(), tone);
    m_text->setText(shortened(text));
    m_detail->showText(shortened(detail));
    setAccessibleName(text);
    setAccessibleDescription(detail);
    setHidden(text.isEmpty());
    update();
    if (isVisible()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Verdict::sayProblems(const Diagnostics &problems)
{
    if (problems.isEmpty())
        return clear();
    Diagnostics rest = problems;
    std::ranges::stable_sort(rest, {}, &Diagnostic::severity);
    Diagnostic first = rest.takeFirst();
    QStringList lines{first.hint};
    // What the cloud itself said, with the request's ID, is for its operator, and comes last.
    static const QRegularExpression cloudsWords(R"((?<="): (.+)| \((.*HTTP \d+.*)\)$)");
    if (const auto words = cloudsWords.match(first.message); words.hasMatch()) {
        lines += words.captured(1) + words.captured(2);
        first.message.truncate(words.capturedStart());
    }
    if (first.code.startsWith(u"saved-clouds"))
        lines += QDir::toNativeSeparators(first.location.file);
    for (const Diagnostic &other : std::as_const(rest))
        lines += placed(other);
    say(first.severity == Severity::Error ? Tone::Danger : Tone::Warning, placed(first),
        lines.join(u'\n').trimmed());
}

void Verdict::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), colors().wash(m_tone), mixed(colors().surface, colors().of(m_tone), 0.3F));
}

} // namespace sw
