#pragma once

#include "gui/inspector/Choices.h"
#include "gui/inspector/editors/TypingGuard.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace sw {

class ChoiceList;

/// Several lines of text, as tall as they need within limits. Like ValueEdit, but Ctrl+Enter hands in.
class BlockEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    BlockEdit();
    ~BlockEdit() override;

    void setChoices(const Choices *choices, const FieldInput &input, const YamlPath &entry);
    void showValue(const QString &text);
    void commit();

signals:
    void committed(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString exactText() const;
    void fit();
    /// The name that is being typed within an expression, if the cursor is in one.
    std::optional<QString> typedWord() const;
    void offer();
    void take(const QString &name);
    bool isChoosing() const;
    void closeList();

    const Choices *m_choices = nullptr;
    FieldInput m_input;
    YamlPath m_entry;
    QPointer<ChoiceList> m_list;
    QString m_value;
    TypingGuard m_guard;
};

} // namespace sw
