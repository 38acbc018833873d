#include "gui/convert/ConversionDialog.h"

#include "gui/clouds/Fields.h"
#include "gui/clouds/Verdict.h"
#include "gui/convert/FormRows.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Question.h"
#include "services/convert/ConvertedFiles.h"

#include <QDir>

namespace sw {

ConversionDialog::ConversionDialog(ConvertTools tools, const QString &glyph, QWidget *parent)
    : QDialog(parent), m_tools(std::move(tools)), m_title(new Label({}, Tone::Plain, TextStyle::Heading)),
      m_subtitle(new Label({}, Tone::Muted)), m_body(newFormColumn(0)->parentWidget()),
      m_verdict(new Verdict("conversionVerdict")), m_back(dialogButton("back", tr("&Back"))),
      m_cancel(dialogButton("cancelConversion", tr("Cancel"))), m_proceed(dialogButton("proceed", {}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto *picture = new GlyphLabel(28);
    picture->setGlyph(glyph, Tone::Accent);
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(12);
    heading->setVerticalSpacing(0);
    heading->addWidget(picture, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_subtitle, 1, 1);
    StudioStyle::setButtonTone(m_proceed, Tone::Accent);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 16);
    layout->setSpacing(16);
    layout->addLayout(heading);
    layout->addWidget(m_body, 1);
    layout->addWidget(m_verdict);
    m_back->hide();
    connect(m_cancel, &QPushButton::clicked, this, &ConversionDialog::reject);
    connect(m_proceed, &QPushButton::clicked, this, [this] { proceed(); });
}

void ConversionDialog::reject()
{
    if (!m_writing)
        QDialog::reject();
}

void ConversionDialog::setHeading(const QString &title, const QString &subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void ConversionDialog::setBody(QWidget *body)
{
    m_body->layout()->addWidget(body);
    // Only now, so that Tab reaches them after the fields.
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_back);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_proceed);
    static_cast<QVBoxLayout *>(layout())->addLayout(buttons);
    m_proceed->setDefault(true);
}

void ConversionDialog::offer(const QString &text, bool possible)
{
    m_proceed->setText(text);
    m_possible = possible;
    refreshButtons();
}

void ConversionDialog::refreshButtons()
{
    m_body->setEnabled(!m_working);
    m_back->setEnabled(!m_working);
    m_proceed->setEnabled(m_possible && !m_working);
    m_cancel->setEnabled(!m_writing);
}

void ConversionDialog::beginWork(const QString &text)
{
    if (!std::exchange(m_working, true))
        m_hadFocus = focusWidget();
    m_verdict->sayWorking(text);
    refreshButtons();
}

void ConversionDialog::endWork(const Diagnostics &problems)
{
    m_working = m_writing = false;
    Diagnostics named = problems;
    for (Diagnostic &problem : named) {
        // With several paths in the dialog, "This is not a folder" must say which.
        const QString name = QFileInfo(problem.location.file).fileName();
        if (problem.location.line == 0 && !problem.message.contains(name))
            problem.message = tr("%1: %2").arg(name, problem.message);
    }
    m_verdict->sayProblems(named);
    refreshButtons();
    if (m_hadFocus)
        m_hadFocus->setFocus();
}

void ConversionDialog::clearProblems()
{
    if (!m_working)
        m_verdict->clear();
}

void ConversionDialog::deliver(const std::function<Converted()> &job, const ConversionReport &report)
{
    beginWork(tr("Converting…"));
    m_tools.run(this, job, [this, report](const Converted &converted) {
        if (converted.conversion)
            checkRoom(converted, report);
        else
            endWork(converted.conversion.diagnostics());
    });
}

void ConversionDialog::checkRoom(const Converted &converted, const ConversionReport &report)
{
    const DocumentFile &open = *m_tools.accounts.session->file();
    const auto look = [converted,
                       edited = open.isModified() ? open.path() : QString()]() -> Result<QStringList> {
        const Result<QStringList> paths = filesInTheWay(converted.conversion->files, converted.sources);
        for (const QString &path : paths ? *paths : QStringList()) {
            if (QFileInfo(path) == QFileInfo(edited)) {
                return Diagnostic::error("would-overwrite",
                                         tr("%1 is open, with unsaved edits").arg(shownPath(path)),
                                         tr("Nothing was written. Choose another path for the result."));
            }
        }
        return paths;
    };
    m_tools.run(this, look, [this, converted, report](const Result<QStringList> &inTheWay) {
        // A cancelled dialog lives until the event loop gets round to it.
        if (isHidden())
            return;
        if (!inTheWay)
            return endWork(inTheWay.diagnostics());
        if (inTheWay->isEmpty())
            return write(converted, {}, report);
        endWork();
        askToReplace(*inTheWay,
                     [this, converted, paths = *inTheWay, report] { write(converted, paths, report); });
    });
}

void ConversionDialog::askToReplace(const QStringList &paths, const std::function<void()> &then)
{
    constexpr qsizetype mostListed = 8;
    const bool one = paths.size() == 1;
    Question::Content content{.title = one ? tr("Replace %1?").arg(QFileInfo(paths.first()).fileName())
                                           : tr("Replace %n files?", nullptr, int(paths.size())),
                              .text = one ? tr("The file is there already, and what it holds will be lost.")
                                          : tr("They are there already, and what they hold will be lost."),
                              .accept = tr("Replace"),
                              .decline = tr("Cancel")};
    for (const QString &path : paths.mid(0, mostListed))
        content.warnings += {QDir::toNativeSeparators(path), Tone::Plain};
    if (paths.size() > mostListed)
        content.warnings += {tr("and %n more", nullptr, int(paths.size() - mostListed))};
    auto *question = new Question(content, this);
    connect(question, &QDialog::accepted, this, then);
    question->open();
}

void ConversionDialog::write(const Converted &converted, const QStringList &replaceable,
                             const ConversionReport &report)
{
    m_writing = true;
    beginWork(tr("Writing…"));
    m_tools.run(
        this,
        [converted, replaceable] {
            return writeConverted(converted.conversion->files, converted.sources, replaceable);
        },
        [this, converted, report](const Status &status) {
            endWork(status.diagnostics());
            if (!status)
                return;
            ConversionReport whole = report;
            whole.conversion = *converted.conversion;
            whole.marks = converted.marks;
            accept();
            emit written(whole);
        });
}

} // namespace sw
