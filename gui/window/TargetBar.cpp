#include "gui/window/TargetBar.h"

#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "services/openstack/CloudConfig.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStyledItemDelegate>

namespace sw {
namespace {

QComboBox *choiceBox(const char *name, const QString &title)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(16 * box->fontMetrics().height());
    box->setIconSize({16, 16});
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

/// Returns whether the box was refilled; an open list must not be, for nothing.
bool offerChoices(QComboBox *box, QStringList choices, const QString &current)
{
    if (!current.isEmpty())
        choices += current;
    choices.removeDuplicates();
    const bool differs = box->property("choices").toStringList() != choices;
    if (differs) {
        box->setProperty("choices", choices);
        box->clear();
        for (const QString &choice : std::as_const(choices))
            box->addItem(choice, choice);
    }
    box->setCurrentIndex(int(choices.indexOf(current)));
    return differs;
}

} // namespace

TargetBar::TargetBar(const Studio &studio, QAction *manageClouds)
    : QToolBar(tr("Target")), m_session(studio.session), m_cloud(choiceBox("cloud", tr("Cloud"))),
      m_environment(choiceBox("environment", tr("Environment"))), m_project(new Label),
      m_simulated(new Chip({"sandbox", tr("Simulated"), Tone::Simulated})),
      m_production(new Chip({"warning", tr("Production"), Tone::Danger})),
      m_plan(actionButton(studio.commands[Command::Plan])),
      m_apply(actionButton(studio.commands[Command::Apply]))
{
    setObjectName("target");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_cloud->setPlaceholderText(tr("Choose a cloud"));
    m_project->setObjectName("project");
    m_simulated->setObjectName("simulated");
    m_simulated->setToolTip(
        tr("The sandbox is an imitation of OpenStack inside this program. Nothing real is made."));

    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(8, 4, 4, 5);
    row->setSpacing(8);
    const auto addField = [row](const QString &title, QWidget *field, Chip *chip) {
        auto *label = new Label(title, Tone::Muted);
        label->setBuddy(field);
        label->setMinimumWidth(label->sizeHint().width());
        row->addWidget(label);
        row->addWidget(field);
        if (chip)
            row->addWidget(chip);
        row->addSpacing(12);
    };
    addField(tr("Cloud"), m_cloud, m_simulated);
    row->insertWidget(row->indexOf(m_cloud) + 1, glyphButton(manageClouds));
    addField(tr("Project"), m_project, nullptr);
    addField(tr("Environment"), m_environment, m_production);
    row->addStretch();
    m_pause = actionButton(studio.commands[Command::Pause]);
    for (QPushButton *button : {actionButton(studio.commands[Command::Destroy]), m_plan, m_apply, m_pause,
                                actionButton(studio.commands[Command::Cancel])})
        row->addWidget(button);
    addWidget(row->parentWidget());

    connect(m_cloud, &QComboBox::activated, this,
            [this] { m_session->setCloud(m_cloud->currentData().toString()); });
    connect(m_environment, &QComboBox::activated, this,
            [this] { m_session->setEnvironment(m_environment->currentData().toString()); });
    connect(m_session, &StackSession::changed, this, &TargetBar::refresh);
    refresh();
}

void TargetBar::chooseCloud()
{
    m_cloud->setFocus();
    m_cloud->showPopup();
}

void TargetBar::refresh()
{
    refreshChoices();
    refreshButtons();
    const QString project = m_session->project();
    m_project->setText(m_session->isWithoutCloud() ? tr("none: only existing machines")
                       : project.isEmpty()         ? tr("known after Plan")
                                                   : project);
    m_project->setTone(project.isEmpty() ? Tone::Muted : Tone::Plain);
    m_project->setFont(fontFor(project.isEmpty() ? TextStyle::Body : TextStyle::Strong));
    m_simulated->setVisible(m_session->cloud() == sandboxCloudName);
    m_production->setVisible(m_session->overview().production);
}

void TargetBar::refreshChoices()
{
    QStringList clouds = m_session->clouds() + QStringList(sandboxCloudName);
    if (!m_session->overview().needsCloud)
        clouds.prepend({});
    if (offerChoices(m_cloud, clouds, m_session->cloud())) {
        for (int item = 0; item < m_cloud->count(); ++item) {
            const QString cloud = m_cloud->itemData(item).toString();
            m_cloud->setItemIcon(item, cloud == sandboxCloudName
                                           ? themedIcon("sandbox", Tone::Simulated)
                                           : themedIcon(cloud.isEmpty() ? "kind-host" : "cloud"));
            if (cloud.isEmpty())
                m_cloud->setItemText(item, tr("None needed"));
        }
    }
    if (offerChoices(m_environment, QStringList(QString()) + m_session->overview().environments,
                     m_session->options().environment))
        m_environment->setItemText(0, tr("None"));
    m_cloud->setEnabled(!m_session->isBusy());
    m_environment->setEnabled(!m_session->isBusy() && m_environment->count() > 1);
}

void TargetBar::refreshButtons()
{
    const bool reviewing = m_session->phase() == StackSession::Phase::Reviewing;
    const bool hasWork =
        reviewing && (!m_session->review()->isEmpty() || m_session->planAdopts() || m_session->planMoves());
    const Tone applyTone = m_session->mode() == PlanMode::Destroy ? Tone::Danger : Tone::Accent;
    StudioStyle::setButtonTone(m_plan, reviewing ? Tone::Plain : Tone::Accent);
    StudioStyle::setButtonTone(m_apply, hasWork ? applyTone : Tone::Plain);
    // It takes the place of a button that has nothing to do meanwhile, so the bar keeps its width.
    m_apply->setVisible(!m_session->canPause());
    m_pause->setVisible(m_session->canPause());
    StudioStyle::setButtonTone(m_pause, m_session->isPaused() ? Tone::Accent : Tone::Plain);
}

} // namespace sw
