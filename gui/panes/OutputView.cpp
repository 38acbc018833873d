#include "gui/panes/OutputView.h"

#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace sw {

OutputView::OutputView(const RunModel *run)
    : m_run(run), m_host(new QComboBox), m_remark(Label::wrapped({}, Tone::Muted, TextStyle::Small)),
      m_text(new QPlainTextEdit)
{
    m_host->setObjectName("outputHost");
    m_host->setAccessibleName(tr("Host"));
    m_host->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_remark->setObjectName("outputRemark");
    m_text->setObjectName("outputText");
    m_text->setAccessibleName(tr("Output"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFont(fontFor(TextStyle::Code));
    m_text->setUndoRedoEnabled(false);
    m_text->document()->setDocumentMargin(12);

    auto *top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 12, 4);
    top->setSpacing(4);
    top->addWidget(m_host);
    top->addWidget(m_remark);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_text, 1);
    setFocusProxy(m_text);

    QScrollBar *bar = m_text->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (!m_updating && std::exchange(m_atEnd, value == bar->maximum()) != (value == bar->maximum()))
            QMetaObject::invokeMethod(this, &OutputView::refresh, Qt::QueuedConnection);
    });
    // Wrapped lines are measured only as they come into sight.
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_atEnd)
            bar->setValue(bar->maximum());
    });
    connect(m_text, &QPlainTextEdit::copyAvailable, this, &OutputView::refresh, Qt::QueuedConnection);
    connect(m_host, &QComboBox::activated, this, &OutputView::refresh);
}

void OutputView::showOutputOf(const QStringList &addresses)
{
    m_addresses = addresses;
    refresh();
}

bool OutputView::isHeld() const
{
    return !m_atEnd || m_text->textCursor().hasSelection();
}

/// Returns the output of the chosen one, or null.
const HostOutput *OutputView::offerSources()
{
    const QHash<QString, Trace> &traces = m_run->shown().traces;
    QList<Source> sources;
    QList<const HostOutput *> outputs;
    for (const QString &address : std::as_const(m_addresses)) {
        const auto trace = traces.constFind(address);
        if (trace == traces.cend())
            continue;
        for (const HostOutput &output : trace->output.hosts()) {
            sources += {address, output.host, m_run->shown().summary.started};
            outputs += &output;
        }
    }
    if (sources != m_sources) {
        const qsizetype chosen = sources.indexOf(m_sources.value(m_host->currentIndex()));
        m_sources = sources;
        m_host->clear();
        for (const Source &source : std::as_const(sources))
            m_host->addItem(source.host.isEmpty() ? source.address
                                                  : tr("%1 on %2").arg(source.address, source.host));
        m_host->setCurrentIndex(int(std::max<qsizetype>(chosen, 0)));
    }
    return outputs.value(m_host->currentIndex());
}

void OutputView::refresh()
{
    const QScopedValueRollback updating(m_updating, true);
    const HostOutput *output = offerSources();
    m_host->setVisible(output != nullptr);
    if (!output || m_shown != m_sources[m_host->currentIndex()]) {
        m_shown = output ? std::optional(m_sources[m_host->currentIndex()]) : std::nullopt;
        m_shownTotal = 0;
        m_atEnd = true;
        m_text->clear();
    }
    if (!output)
        return m_remark->setText(tr("What its commands print in a run is shown here."));
    if (output->total() > m_shownTotal && isHeld())
        return m_remark->setText(tr("Paused. Go to the end, with nothing selected, to follow."));
    showLines(*output);
    const QLocale locale;
    m_remark->setText(output->omitted == 0 ? tr("Lines: %1").arg(locale.toString(output->total()))
                                           : tr("Lines: the last %1 of %2")
                                                 .arg(locale.toString(output->lines.size()),
                                                      locale.toString(output->total())));
}

void OutputView::showLines(const HostOutput &output)
{
    const qint64 fresh = output.total() - m_shownTotal;
    if (fresh <= 0)
        return;
    m_shownTotal = output.total();
    if (fresh >= output.lines.size()) {
        m_text->setMaximumBlockCount(0);
        m_text->setPlainText(output.lines.join('\n'));
    } else {
        m_text->setMaximumBlockCount(int(output.lines.size()));
        m_text->appendPlainText(output.lines.last(fresh).join('\n'));
    }
    m_text->moveCursor(QTextCursor::End);
    m_text->verticalScrollBar()->setValue(m_text->verticalScrollBar()->maximum());
}

} // namespace sw
