#pragma once

#include "gui/inspector/Choices.h"
#include "gui/inspector/editors/TypingGuard.h"

#include <QLineEdit>
#include <QPointer>

namespace sw {

class ChoiceList;

/// A line of text that is also a picker, and completes names within `${...}`. It hands in its text on Enter
/// or when the user moves on, and a new value from the file never overwrites what is being typed.
class ValueEdit final : public QLineEdit {
    Q_OBJECT

public:
    explicit ValueEdit(QWidget *parent = nullptr);
    ~ValueEdit() override;

    void setChoices(const Choices *choices, const FieldInput &input, const YamlPath &entry);
    void showValue(const QString &text);
    void setFaulty(bool faulty);
    /// Starts an expression, or goes into the one that is there.
    void beginExpression();
    void commit();
    void revert();
    bool isChoosing() const;

signals:
    void committed(const QString &text);
    /// Enter was pressed, whether or not anything has changed.
    void confirmed();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Where the name that is being typed within an expression starts; -1 outside one.
    qsizetype wordStart() const;
    void offer(bool filtered);
    void take(const QString &text);
    void closeList();

    const Choices *m_choices = nullptr;
    FieldInput m_input{.expressions = false};
    YamlPath m_entry;
    QString m_value;
    QString m_detail;
    bool m_faulty = false;
    bool m_filtered = false;
    bool m_completing = false;
    QPointer<ChoiceList> m_list;
    TypingGuard m_guard;
};

} // namespace sw
