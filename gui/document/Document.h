#pragma once

#include "gui/document/Background.h"
#include "gui/document/Positions.h"
#include "model/edit/Sketch.h"
#include "model/edit/TextPatch.h"
#include "model/edit/YamlEditor.h"

#include <QTimer>
#include <QUndoStack>

namespace sw {

/// What an edit works on. It takes effect as one undo step, or not at all.
struct Draft {
    YamlEditor yaml;
    Positions positions;
    QStringList select; ///< Keys of resources to select afterwards, such as those just added.
};

/// The text of a stack file and its canvas positions, under one undo stack. The text is the truth:
/// every view changes it through this, and draws what comes back.
class Document final : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and perhaps twice, so it captures by value and touches only the draft.
    using Edit = std::function<Status(Draft &)>;
    using Outcome = std::function<void(const Status &)>;

    Document();
    ~Document() override;

    /// Starts afresh, with nothing to undo.
    void reset(const QString &text, const Positions &positions = {});

    /// Where the text is, so that its modules can be found.
    void setLocation(const QString &file);
    /// Makes the sketch again, since a module's file has changed.
    void resketch();

    /// Line ends are "\n".
    const QString &text() const { return m_text; }
    const Positions &positions() const { return m_positions; }
    /// Of the last well-formed text. Hold the pointer for as long as you use what is in it.
    std::shared_ptr<const Sketch> sketch() const { return m_sketch; }
    /// Whether the sketch is of the present text, so that its spans can be used.
    bool isSketchCurrent() const { return m_sketchRevision == m_revision; }
    /// Whether the text, as last parsed, is not well-formed. Edits are then refused.
    bool isBroken() const { return m_broken; }
    /// Whether no edit and no parse is still to come.
    bool isSettled() const { return m_edits.isEmpty() && m_parsedRevision == m_revision; }
    bool hasQueuedEdits() const { return !m_edits.isEmpty(); }
    QUndoStack *undoStack() { return &m_undo; }

    /// Queues an edit. A refusal goes to `outcome` if there is one, and otherwise to refused().
    void edit(const QString &label, Edit change, QObject *receiver = nullptr, Outcome outcome = {});
    /// Calls `next` once the edits that are queued now have had their turn.
    void afterEdits(QObject *receiver, const std::function<void()> &next);
    /// Takes effect at once. A run of typing is one undo step.
    void type(const TextPatch &patch);
    /// Takes effect at once, as one undo step.
    void replace(const QString &label, const QString &text, const Positions &positions);
    void move(const QString &label, const Positions &positions) { replace(label, m_text, positions); }

signals:
    void wasReset();
    /// The text has changed, by typing, an edit, undo or redo.
    void patched(const sw::TextPatch &patch);
    /// The sketch, or whether the text is broken, has changed.
    void sketched();
    void positionsChanged();
    /// After sketched(), with the draft's `select`.
    void edited(const QStringList &keys);
    void refused(const sw::Diagnostics &why);

private:
    class Command;
    struct QueuedEdit;

    void apply(const TextPatch &patch, const Positions &positions);
    void parse();
    void adopt(const std::shared_ptr<const Sketch> &sketch);
    void startNextEdit();
    void finishEdit(const Result<Draft> &draft, const std::shared_ptr<const Sketch> &sketch);

    QString m_text;
    QString m_location;
    Positions m_positions;
    std::shared_ptr<const Sketch> m_sketch = std::make_shared<const Sketch>();
    bool m_broken = false;
    quint64 m_revision = 0; ///< Counts changes to the text.
    quint64 m_parsedRevision = 0;
    quint64 m_sketchRevision = 0;
    quint64 m_resets = 0;
    QList<std::shared_ptr<QueuedEdit>> m_edits;
    QUndoStack m_undo;
    QTimer m_parsePause;
    Background m_background;
};

} // namespace sw
