#include "model/edit/FileForm.h"
#include "model/edit/Sketch.h"
#include "model/edit/StackEdits.h"
#include "model/edit/TextPatch.h"
#include "model/values/ValueText.h"
#include "tests/model/editing/FileStyles.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace sw;

namespace {

using Rework = std::function<std::optional<Value>(const Value &)>;

/// The oracle: the same edit on plain values. Nothing stands for a removal.
std::optional<Value> reworked(const Value &value, const YamlPath &path, const Rework &rework)
{
    if (path.isEmpty())
        return rework(value);
    Value::List items = value.asList();
    Value::Map entries = value.asMap();
    const int index = path.first().toInt();
    const auto inner = reworked(value.isList() ? items[index] : value[path.first()], path.mid(1), rework);
    if (value.isList()) {
        inner ? items.replace(index, *inner) : items.removeAt(index);
        return items;
    }
    entries.remove(path.first());
    if (inner)
        entries.insert(path.first(), *inner);
    return entries;
}

void collectPaths(const YamlNode &node, const YamlPath &path, QList<YamlPath> &paths)
{
    paths += path;
    for (qsizetype index = 0; index < node.items.size(); ++index)
        collectPaths(*node.items[index], path + YamlPath{QString::number(index)}, paths);
    for (const YamlEntry &entry : node.entries)
        collectPaths(*entry.value, path + YamlPath{entry.key}, paths);
}

QStringList commentsIn(const QString &text)
{
    static const QRegularExpression comment(R"(# c\d+)");
    QStringList comments;
    for (const QRegularExpressionMatch &match : comment.globalMatch(text))
        comments += match.captured();
    return comments;
}

bool isSubsequence(const QStringList &part, const QStringList &whole)
{
    qsizetype at = 0;
    return std::ranges::all_of(part,
                               [&](const QString &one) { return (at = whole.indexOf(one, at) + 1) > 0; });
}

/// One run of random edits on a text. Each step returns what it found wrong, or nothing.
class RandomEdits {
public:
    RandomEdits(const QString &text, quint32 seed) : editor(text), m_random(seed) {}

    QString step()
    {
        m_before = editor;
        QList<YamlPath> paths;
        collectPaths(*editor.tree(), {}, paths);
        m_path = pick(paths);
        m_node = nodeAt(editor.tree(), m_path);
        const int choice = m_random.bounded(10);
        if (choice < 2)
            return changeResources();
        if (choice < 5 || m_path.size() < 2)
            return m_node->isScalar() ? set() : insert();
        return choice < 8 ? set() : remove();
    }

    YamlEditor editor;
    QString description;

private:
    template <typename T>
    T pick(const QList<T> &choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }

    Value randomValue(int depth = 0)
    {
        static const Value::List scalars{
            "word", "two words", "",         " pad ",        "true",   "007",      "1.30",  "null",
            "~",    "web[0]",    "${x}",     "${a ? b : c}", "::/0",   "a: b",     "a #b",  "it's \"q\" \\",
            "- x",  "*x",        "%{if a}",  "é😀",          "a\nb\n", "a\n\n  b", " a\nb", "a\n\n",
            "\n",   "a\tb",      "a\u2028b", "a,b",          "x?",     "<<",       7,       -1.5,
            true,   Value()};
        const int shape = depth > 1 ? 0 : m_random.bounded(6);
        if (shape < 4)
            return pick(scalars);
        Value::List items;
        Value::Map entries;
        for (int count = m_random.bounded(4); count > 0; --count) {
            items += randomValue(depth + 1);
            entries[randomKey()] = items.last();
        }
        return shape == 4 ? Value(items) : Value(entries);
    }

    QString randomKey() { return pick<QString>({"k", "a b", "1", "q:", "<<"}) + QString::number(++m_keys); }

    /// The lines of the edited member, from its key or dash to the last comment that is indented under it.
    YamlSpan linesOfMember() const
    {
        const QString text = m_before.text() + '\n';
        const YamlPtr parent = nodeAt(m_before.tree(), m_path.mid(0, m_path.size() - 1));
        YamlSpan span = m_node->span;
        if (parent->isSequence() && !parent->flow)
            span.begin = std::max(parent->span.begin, text.left(span.begin).lastIndexOf('-'));
        for (const YamlEntry &entry : parent->entries) {
            if (entry.key == m_path.last())
                span = {entry.keySpan.begin, entry.valueSpan.end};
        }
        const qsizetype begin = text.left(span.begin).lastIndexOf('\n') + 1;
        const qsizetype end = text.indexOf('\n', span.end - 1);
        const QRegularExpression under(QString(R"(\A(\n+ {%1,}#.*)*)").arg(span.begin - begin + 1));
        return {begin, end + under.match(text.mid(end)).capturedLength()};
    }

    bool hasAnchors() const { return m_before.text().contains('&'); }

    QString check(const Status &done, const Rework &rework, YamlSpan mayLoseComments) const
    {
        if (!done) {
            const bool excused = hasAnchors() && done.diagnostics().first().code == "edit-shared";
            return excused && editor.text() == m_before.text() ? QString() : toString(done.diagnostics());
        }
        const YamlPtr tree = YamlEditor(editor.text()).tree();
        const Value expected = *reworked(untypedValue(*m_before.tree()), m_path, rework);
        if (!tree || untypedValue(*tree) != expected)
            return "It does not read as " + displayText(expected);
        const QString others =
            m_before.text().left(mayLoseComments.begin) + m_before.text().mid(mayLoseComments.end);
        if (!isSubsequence(commentsIn(others), commentsIn(editor.text())))
            return "A comment is lost";
        return {};
    }

    QString set()
    {
        const Value value = randomValue();
        description = "set " + m_path.join('.') + " to " + displayText(value);
        // Where `<<` is in use, entries that a new map leaves out are inherited or null, not absent.
        if (value.isMap() && m_node->isMapping() && hasAnchors())
            return {};
        const Status done = editor.set(m_path, value);
        const bool wasOneLine =
            m_node->isScalar()
            && !m_before.text().first(m_node->span.end).sliced(m_node->span.begin).contains('\n');
        const TextPatch patch = TextPatch::between(m_before.text(), editor.text());
        if (wasOneLine && scalarText(value) && !value.asString().contains('\n') && !hasAnchors()
            && (patch.removed + patch.inserted).contains('\n'))
            return "More than one line changed";
        return check(done, [&](const Value &) { return value; }, wasOneLine ? YamlSpan() : linesOfMember());
    }

    QString insert()
    {
        const Value value = randomValue();
        const QString key = m_node->isSequence() ? QString::number(m_node->items.size()) : randomKey();
        description = "add " + key + " to " + m_path.join('.') + ": " + displayText(value);
        const Status done =
            m_node->isSequence() ? editor.append(m_path, value) : editor.set(m_path + YamlPath{key}, value);
        const auto grown = [&](const Value &old) {
            Value::Map entries = old.asMap();
            entries[key] = value;
            return old.isList() ? Value(old.asList() + Value::List{value}) : Value(entries);
        };
        const bool wasEmpty = m_node->items.isEmpty() && m_node->entries.isEmpty();
        if (done && !m_node->flow && !hasAnchors() && m_before.text().endsWith('\n')
            && !isSubsequence(m_before.text().split('\n'), editor.text().split('\n')))
            return "An insertion changed a line";
        return check(done, grown, wasEmpty ? m_node->span : YamlSpan());
    }

    QString remove()
    {
        description = "remove " + m_path.join('.');
        const YamlPtr parent = nodeAt(editor.tree(), m_path.first(m_path.size() - 1));
        const Status done = editor.remove(m_path);
        const YamlPtr inherited =
            hasAnchors() && parent->isMapping() ? nodeAt(editor.tree(), m_path) : nullptr;
        const bool emptiesFlow = parent->flow && parent->items.size() + parent->entries.size() == 1;
        const auto gone = [&](const Value &) {
            return inherited ? std::optional(untypedValue(*inherited)) : std::nullopt;
        };
        return check(done, gone, emptiesFlow ? parent->span : linesOfMember());
    }

    QString changeResources()
    {
        const Sketch sketch = sketchOf(editor.tree());
        const QString key = sketch.resources.isEmpty() ? QString() : pick(sketch.resources).key;
        if (key.isEmpty() || !sketch.find(key)->kind)
            return {};
        const QString newKey = "r" + QString::number(++m_keys);
        description = "rename, copy or delete " + key;
        if (const Status done = edits::renameResource(editor, key, newKey, false); !done)
            return hasAnchors() ? QString() : toString(done.diagnostics());
        if (sketchOf(editor.tree()).usersOf(newKey) != sketch.usersOf(key))
            return "A reference did not follow the rename";
        if (!hasAnchors() && QString(editor.text()).replace(newKey, key) != m_before.text())
            return "A rename changed other text";
        const QString renamed = editor.text();
        const auto pasted = edits::pasteResources(editor, edits::copyResources(editor, {newKey}));
        if (!pasted)
            return toString(pasted.diagnostics());
        const QString copy = pasted->first();
        const auto textOf = [this](const QString &name) {
            return displayText(untypedValue(*nodeAt(editor.tree(), {"resources", name})));
        };
        if (textOf(copy).replace(copy, newKey) != textOf(newKey))
            return "A copy differs from its original";
        if (const Status done = edits::removeResources(editor, {copy}); !done)
            return toString(done.diagnostics());
        if (untypedValue(*editor.tree()) != untypedValue(*YamlEditor(renamed).tree())
            || !isSubsequence(commentsIn(renamed), commentsIn(editor.text())))
            return "Deleting a copy left a trace";
        return {};
    }

    QRandomGenerator m_random;
    YamlEditor m_before{{}};
    YamlPath m_path;
    YamlPtr m_node;
    int m_keys = 100;
};

/// The text as bytes, with line ends and an encoding that the seed chooses.
QByteArray savedSomehow(const QString &text, quint32 seed)
{
    QString ended;
    int line = 0;
    for (const QChar character : text)
        ended +=
            character == '\n' && ++line % (seed % 3 + 1) == 1 % (seed % 2 + 1) ? "\r\n" : QString(character);
    const auto encoding = seed % 5 == 0 ? QStringEncoder::Utf16BE : QStringEncoder::Utf8;
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(ended);
}

} // namespace

/// STACKWRIGHT_TEST_SEED repeats one run, and STACKWRIGHT_TEST_RUNS makes more of them.
class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsKeepTheRestAndUndoRestoresAll_data()
    {
        QTest::addColumn<QString>("original");
        QTest::newRow("block") << test::styles::block;
        QTest::newRow("flow") << test::styles::flow;
        QTest::newRow("wide") << test::styles::wide;
        QTest::newRow("json") << test::styles::json;
        QTest::newRow("anchors") << test::styles::anchors;
    }
    void editsKeepTheRestAndUndoRestoresAll()
    {
        QFETCH(QString, original);
        const int chosen = qEnvironmentVariableIntValue("STACKWRIGHT_TEST_SEED");
        const int runs = std::max(40, qEnvironmentVariableIntValue("STACKWRIGHT_TEST_RUNS"));
        for (int seed = chosen > 0 ? chosen : 1; seed <= (chosen > 0 ? chosen : runs); ++seed) {
            const QByteArray bytes = savedSomehow(original, seed);
            const QByteArray label = "Seed " + QByteArray::number(seed);
            RandomEdits run(*decodeText(bytes, {}), seed);
            QList<TextPatch> history;
            for (int step = 0; step < 20; ++step) {
                const QString before = run.editor.text();
                const QString wrong = run.step();
                const QStringList story{":", run.description, wrong, before, run.editor.text()};
                QVERIFY2(wrong.isEmpty(), label + story.join('\n').toUtf8());
                history.prepend(TextPatch::between(before, run.editor.text()));
            }
            QString text = run.editor.text();
            QVERIFY2(text != original && *decodeText(encodeLike(text, bytes), {}) == text, label);
            for (const TextPatch &patch : std::as_const(history))
                patch.inverted().applyTo(text);
            QVERIFY2(encodeLike(text, bytes) == bytes, label);
        }
    }
};

STACKWRIGHT_SUITE(RandomEditsTest)
#include "RandomEditsTest.moc"
