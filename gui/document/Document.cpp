#include "gui/document/Document.h"

#include <QPointer>

namespace sw {
namespace {

std::shared_ptr<const Sketch> sketchFor(const YamlEditor &editor)
{
    return editor.tree() ? std::make_shared<const Sketch>(sketchOf(editor.tree())) : nullptr;
}

} // namespace

struct Document::QueuedEdit {
    QString label;
    Edit change;
    QPointer<QObject> receiver;
    Outcome outcome;
};

class Document::Command final : public QUndoCommand {
public:
    Command(Document &document, const QString &label, TextPatch patch, Positions after, bool typed)
        : QUndoCommand(label), m_document(document), m_patch(std::move(patch)),
          m_before(document.positions()), m_after(std::move(after)), m_typed(typed)
    {
    }

    void redo() override { m_document.apply(m_patch, m_after); }
    void undo() override { m_document.apply(m_patch.inverted(), m_before); }
    int id() const override { return m_typed ? 1 : -1; }

    /// Single characters join what they follow or erase. A new line starts a new step.
    bool mergeWith(const QUndoCommand *command) override
    {
        const TextPatch &next = static_cast<const Command *>(command)->m_patch;
        if (next.inserted.size() + next.removed.size() > 2 || next.inserted.contains('\n'))
            return false;
        const bool atEnd = next.offset + next.removed.size() == m_patch.offset + m_patch.inserted.size();
        if (atEnd && next.offset >= m_patch.offset) {
            m_patch.inserted = m_patch.inserted.chopped(next.removed.size()) + next.inserted;
        } else if (atEnd && m_patch.inserted.isEmpty() && next.inserted.isEmpty()) {
            m_patch = {next.offset, next.removed + m_patch.removed, {}};
        } else {
            return false;
        }
        setObsolete(m_patch.isEmpty());
        return true;
    }

private:
    Document &m_document;
    TextPatch m_patch;
    Positions m_before;
    Positions m_after;
    bool m_typed;
};

Document::Document()
{
    m_parsePause.setSingleShot(true);
    m_parsePause.setInterval(20);
    connect(&m_parsePause, &QTimer::timeout, this, &Document::parse);
}

Document::~Document()
{
    // The stack clears itself as it goes, and would tell views that are gone.
    m_undo.disconnect();
}

void Document::reset(const QString &text, const Positions &positions)
{
    ++m_resets;
    ++m_revision;
    m_edits.clear();
    m_text = text;
    m_positions = positions;
    m_sketch = std::make_shared<const Sketch>();
    m_broken = false;
    m_undo.clear();
    emit wasReset();
    emit sketched();
    parse();
}

void Document::setLocation(const QString &file)
{
    if (std::exchange(m_location, file) != file && !m_text.isEmpty())
        resketch();
}

void Document::resketch()
{
    ++m_revision;
    parse();
}

void Document::type(const TextPatch &patch)
{
    if (!patch.isEmpty())
        m_undo.push(new Command(*this, tr("Typing"), patch, m_positions, true));
}

void Document::replace(const QString &label, const QString &text, const Positions &positions)
{
    if (text != m_text || positions != m_positions)
        m_undo.push(new Command(*this, label, TextPatch::between(m_text, text), positions, false));
}

void Document::apply(const TextPatch &patch, const Positions &positions)
{
    const bool moved = std::exchange(m_positions, positions) != positions;
    if (!patch.isEmpty()) {
        patch.applyTo(m_text);
        ++m_revision;
        m_parsePause.start();
        emit patched(patch);
    }
    if (moved)
        emit positionsChanged();
}

void Document::parse()
{
    m_background.run([text = m_text, file = m_location] { return sketchFor(YamlEditor(text, {}, file)); },
                     [this, revision = m_revision](const std::shared_ptr<const Sketch> &sketch) {
                         if (revision == m_revision)
                             adopt(sketch);
                     });
}

void Document::adopt(const std::shared_ptr<const Sketch> &sketch)
{
    m_parsePause.stop();
    m_parsedRevision = m_revision;
    m_broken = !sketch;
    if (sketch) {
        m_sketch = sketch;
        m_sketchRevision = m_revision;
    }
    emit sketched();
}

void Document::edit(const QString &label, Edit change, QObject *receiver, Outcome outcome)
{
    m_edits +=
        std::make_shared<QueuedEdit>(QueuedEdit{label, std::move(change), receiver, std::move(outcome)});
    if (m_edits.size() == 1)
        startNextEdit();
}

void Document::afterEdits(QObject *receiver, const std::function<void()> &next)
{
    if (m_edits.isEmpty())
        return next();
    edit({}, [](Draft &) -> Status { return Done{}; }, receiver, [next](const Status &) { next(); });
}

void Document::startNextEdit()
{
    const auto job = [change = m_edits.first()->change, text = m_text, positions = m_positions,
                      file = m_location, tree = isSketchCurrent() ? m_sketch->root : nullptr] {
        Draft draft{YamlEditor(text, tree, file), positions};
        const Status done =
            draft.yaml.tree()
                ? change(draft)
                : Diagnostic::error("text-broken",
                                    tr("The text has a syntax error, so it cannot be changed from here."),
                                    tr("Mend it in the YAML pane, or undo."));
        return done ? std::pair(Result<Draft>(draft), sketchFor(draft.yaml))
                    : std::pair(Result<Draft>(done.diagnostics()), std::shared_ptr<const Sketch>());
    };
    m_background.run(
        job, [this, resets = m_resets, revision = m_revision, positions = m_positions](const auto &made) {
            if (resets != m_resets)
                return;
            if (revision != m_revision || positions != m_positions)
                return startNextEdit();
            finishEdit(made.first, made.second);
        });
}

void Document::finishEdit(const Result<Draft> &draft, const std::shared_ptr<const Sketch> &sketch)
{
    const std::shared_ptr<QueuedEdit> done = m_edits.first();
    if (draft) {
        replace(done->label, draft->yaml.text(), draft->positions);
        adopt(sketch);
        emit edited(draft->select);
    }
    if (done->outcome && done->receiver)
        done->outcome(draft ? Status(Done{}) : Status(draft.diagnostics()));
    else if (!draft)
        emit refused(draft.diagnostics());
    if (m_edits.removeOne(done) && !m_edits.isEmpty())
        startNextEdit();
}

} // namespace sw
