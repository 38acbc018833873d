#include "gui/panes/OutputsPane.h"

#include "gui/models/ReportRows.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/RowView.h"
#include "model/values/ValueText.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace sw {
namespace {

constexpr int secretSeconds = 30;
/// Asks clipboard managers to keep no history of it.
constexpr const char *secretFormat = "x-kde-passwordManagerHint";

} // namespace

OutputsPane::OutputsPane(const Studio &studio)
    : Pane(tr("Outputs")), m_session(studio.session), m_view(new RowView(&m_model))
{
    auto *copy = new QAction(themedIcon("copy"), tr("Copy value"), this);
    copy->setObjectName("copyOutput");
    copy->setShortcuts(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_view->addAction(copy);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(8, 8, 8, 8);
    side->addWidget(actionButton(copy), 0, Qt::AlignTop);
    content()->setDirection(QBoxLayout::LeftToRight);
    addView(m_view);
    content()->addLayout(side);

    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(secretSeconds));
    connect(&m_expiry, &QTimer::timeout, this, &OutputsPane::withdrawSecret);
    connect(copy, &QAction::triggered, this, &OutputsPane::copyCurrent);
    connect(m_session, &StackSession::outputsChanged, this, &OutputsPane::refresh);
    refresh();
}

OutputsPane::~OutputsPane()
{
    withdrawSecret();
}

void OutputsPane::refresh()
{
    m_model.setRows(outputRows(m_session->outputs()));
    m_view->setCurrentIndex(m_model.index(0, 0));
    setCount(m_model.rowCount());
    if (m_model.rowCount() == 0)
        showPlaceholder({"output", tr("A stack's outputs appear here once it has been applied.")});
    else
        showContent();
}

void OutputsPane::copyCurrent()
{
    const Output output = m_session->outputs().value(m_view->currentIndex().row());
    const bool secret = output.value.holdsSecret();
    if (secret && m_session->secretsWithheld())
        return m_session->setNotice({Tone::Warning,
                                     tr("“%1” is secret, and is still locked.").arg(output.name),
                                     tr("Choose Refresh in the Stack menu to unlock it.")});
    const Value plain = output.value.revealed();
    auto *data = new QMimeData;
    data->setText(scalarText(plain).value_or(QString::fromUtf8(jsonText(toJson(plain)))));
    if (secret) {
        data->setData(secretFormat, "secret");
        m_copiedSecret = data;
        m_expiry.start();
        m_session->setNotice(
            {Tone::Accent, tr("Copied “%1”. It leaves the clipboard in %n seconds.", nullptr, secretSeconds)
                               .arg(output.name)});
    }
    QGuiApplication::clipboard()->setMimeData(data);
}

void OutputsPane::withdrawSecret()
{
    // The clipboard deletes our data when something else is copied.
    if (m_copiedSecret)
        QGuiApplication::clipboard()->clear();
}

} // namespace sw
