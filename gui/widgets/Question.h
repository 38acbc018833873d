#pragma once

#include "gui/models/Row.h"

#include <QDialog>

namespace sw {

/// The studio's one modal, for what cannot be undone. The focus starts on declining. Show it with open();
/// it deletes itself.
class Question final : public QDialog {
    Q_OBJECT

public:
    struct Content {
        QString title;
        QString text;
        QList<std::pair<QString, QString>> facts;
        QList<RowLine> warnings;
        QString accept;
        QString decline;
        Tone tone = Tone::Danger;
        QString phrase; ///< If given, the user must type it to accept; Enter then accepts.
        QString option; ///< If given, the text of a check box.
        QString optionHelp;
    };

    Question(const Content &content, QWidget *parent);

    bool isOptionChosen() const;

    /// A third way out, which closes the question as declined and then calls `chosen`.
    void addChoice(const QString &name, const QString &text, QObject *receiver,
                   const std::function<void()> &chosen);
};

} // namespace sw
