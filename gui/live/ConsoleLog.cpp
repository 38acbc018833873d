#include "gui/live/ConsoleLog.h"

#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "services/live/Console.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace sw {

void ConsoleLog::open(Engine *engine, const StackOptions &options, const QString &address, const QString &id,
                      QWidget *parent)
{
    auto *window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(tr("Console log of %1").arg(address));
    auto *log = new ConsoleLog(engine, options, id);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(new Label(address, Tone::Plain, TextStyle::Strong));
    bar->addWidget(
        new Label(
            tr("on %1, up to the last %2 lines").arg(options.cloud, QLocale().toString(consoleLogLines)),
            Tone::Muted),
        1);
    for (QAction *action : {log->m_reload, log->m_copy}) {
        QPushButton *button = actionButton(action);
        button->setAutoDefault(false);
        bar->addWidget(button);
        window->addAction(action);
    }
    auto *layout = new QVBoxLayout(window);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(new Hairline);
    layout->addWidget(log, 1);
    window->resize(parent->window()->size() * 0.7);
    window->show();
    log->load();
}

ConsoleLog::ConsoleLog(Engine *engine, StackOptions options, QString id)
    : Pane(tr("Console log")), m_engine(engine), m_options(std::move(options)), m_id(std::move(id)),
      m_reload(new QAction(themedIcon("retry"), tr("Refresh"), this)),
      m_copy(new QAction(themedIcon("copy"), tr("Copy all"), this)), m_text(new QPlainTextEdit)
{
    m_reload->setObjectName("reloadConsoleLog");
    m_reload->setShortcuts(QKeySequence::Refresh);
    m_copy->setObjectName("copyConsoleLog");
    m_copy->setEnabled(false);
    m_text->setObjectName("consoleText");
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFont(fontFor(TextStyle::Code));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->document()->setDocumentMargin(12);
    addView(m_text);
    connect(m_reload, &QAction::triggered, this, &ConsoleLog::load);
    connect(m_copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
}

void ConsoleLog::load()
{
    m_reload->setEnabled(false);
    if (!m_copy->isEnabled())
        showPlaceholder({"working", tr("Reading the console log…")});
    m_engine->run<Result<QString>>(
        [options = m_options, id = m_id](Clock *clock) { return readConsoleLog({options, clock}, id); }, this,
        [this](const Result<QString> &log) { showLog(log); });
}

void ConsoleLog::showLog(const Result<QString> &log)
{
    m_reload->setEnabled(true);
    m_copy->setEnabled(log && !log->trimmed().isEmpty());
    if (!log) {
        const Diagnostic problem = log.diagnostics().value(0);
        return showPlaceholder({"failed", problem.message + '\n' + problem.hint, m_reload, Tone::Danger});
    }
    if (!m_copy->isEnabled())
        return showPlaceholder(
            {"server-log", tr("The server has written nothing to its console."), m_reload});
    QScrollBar *bar = m_text->verticalScrollBar();
    const int scrolled = bar->value();
    const bool atTail = scrolled == bar->maximum();
    showContent();
    m_text->setPlainText(*log);
    bar->setValue(atTail ? bar->maximum() : scrolled);
    takeFocus();
}

} // namespace sw
