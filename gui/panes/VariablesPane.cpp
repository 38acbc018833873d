#include "gui/panes/VariablesPane.h"

#include "gui/panes/VariableField.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace sw {

VariablesPane::VariablesPane(const Studio &studio)
    : Pane(tr("Values")), m_session(studio.session), m_area(new QScrollArea)
{
    m_area->setFrameShape(NoFrame);
    m_area->setWidgetResizable(true);
    m_area->setBackgroundRole(QPalette::Base);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addView(m_area);
    connect(m_session, &StackSession::inspected, this, &VariablesPane::load);
    connect(m_session, &StackSession::phaseChanged, this, [this] {
        if (m_session->phase() == StackSession::Phase::Opening)
            rebuild({});
        m_area->widget()->setEnabled(!m_session->isBusy());
    });
    rebuild({});
}

void VariablesPane::load(bool opened)
{
    const StackOverview &overview = m_session->overview();
    QList<VariableSummary> variables = overview.variables;
    if (variables.isEmpty() && hasErrors(overview.diagnostics) && !opened)
        return;
    // A value for a variable that the file lacks is an error, so there must be a way to withdraw it.
    for (const QString &name : m_session->options().variables.keys()) {
        if (std::ranges::count(variables, name, &VariableSummary::name) == 0)
            variables += {.name = name,
                          .description = tr("This value matches no variable of the file."),
                          .sensitive = true};
    }
    std::ranges::stable_partition(variables, &VariableSummary::required);
    // New fields would take the cursor from someone who is typing.
    if (!std::ranges::equal(m_fields, variables, &VariableField::suits))
        rebuild(variables);
    for (int field = 0; field < m_fields.size(); ++field)
        m_fields[field]->describe(variables[field], overview.diagnostics);
    const auto missing = std::ranges::find(variables, true, &VariableSummary::missing);
    content()->parentWidget()->setFocusProxy(
        m_fields.value(missing == variables.end() ? 0 : missing - variables.begin()));
}

void VariablesPane::resizeEvent(QResizeEvent *event)
{
    Pane::resizeEvent(event);
    arrange();
}

void VariablesPane::arrange()
{
    const int columns = qMax(1, width() / (22 * fontMetrics().height()));
    const int before = std::exchange(m_columns, columns);
    if (before == columns)
        return;
    for (int column = 0; column < qMax(before, columns); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int field = 0; field < m_fields.size(); ++field) {
        m_grid->removeWidget(m_fields[field]);
        m_grid->addWidget(m_fields[field], field / columns, field % columns, Qt::AlignTop);
    }
}

void VariablesPane::rebuild(const QList<VariableSummary> &variables)
{
    m_fields.clear();
    auto *form = new QVBoxLayout(new QWidget);
    form->setContentsMargins(12, 8, 12, 8);
    form->setSpacing(8);
    m_grid = new QGridLayout;
    m_grid->setHorizontalSpacing(24);
    m_grid->setVerticalSpacing(8);
    form->addLayout(m_grid);
    for (const VariableSummary &variable : variables) {
        auto *field = new VariableField(variable, m_session->options().variables.value(variable.name));
        connect(field, &VariableField::edited, m_session, &StackSession::setVariable);
        m_fields += field;
    }
    form->addWidget(Label::wrapped(tr("Values last until the file is closed. None is saved."), Tone::Muted,
                                   TextStyle::Small));
    form->addStretch();
    m_columns = 0;
    arrange();
    m_area->setWidget(form->parentWidget());
    if (variables.isEmpty())
        showPlaceholder({"variable", tr("There are no variables to give.")});
    else
        showContent();
}

} // namespace sw
