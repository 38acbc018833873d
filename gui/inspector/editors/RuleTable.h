#pragma once

#include "gui/inspector/Choices.h"
#include "gui/inspector/editors/RuleModel.h"

#include <QWidget>

class QPushButton;
class QTableView;
class QToolButton;

namespace sw {

class Label;

/// A security group's rules, with the buttons that add, remove and open one.
class RuleTable final : public QWidget {
    Q_OBJECT

public:
    RuleTable(FieldModel *fields, const QModelIndex &rules, const Choices *choices);

    void refresh();
    QWidgetList tabStops() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setUpView(const Choices *choices);
    void followCurrent();
    void removeCurrent();

    FieldModel *m_fields;
    RuleModel *m_rules;
    QTableView *m_view;
    Label *m_none;
    QPushButton *m_add;
    QToolButton *m_details;
    QToolButton *m_remove;
    bool m_adding = false;
};

} // namespace sw
