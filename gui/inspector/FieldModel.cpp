#include "gui/inspector/FieldModel.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/PasswordVariables.h"
#include "gui/inspector/properties/EntryFields.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/live/Deployed.h"
#include "gui/models/Quoting.h"
#include "model/stack/Template.h"

#include <QScopedValueRollback>

namespace sw {
namespace {

bool liesWithin(const YamlPath &path, const YamlPath &around)
{
    return path.size() >= around.size() && std::equal(around.begin(), around.end(), path.begin());
}

/// Gives it to the deepest row that it is about, if there is one.
bool placeProblem(std::vector<Property> &properties, const PlacedProblem &placed)
{
    for (Property &property : properties) {
        if (placeProblem(property.children, placed)) {
            // A section unfolds for the problems within it.
            if (property.form == Property::Form::Section)
                property.problems += placed.problem;
            return true;
        }
        if (property.path.isEmpty() || property.isAdder())
            continue;
        const bool isMissing = placed.problem.code == u"missing-field" && property.required
                               && !property.isSet()
                               && property.path.first(property.path.size() - 1) == placed.path
                               && quotesName(placed.problem.message, property.path.last());
        if (!isMissing && !liesWithin(placed.path, property.path))
            continue;
        Diagnostic problem = placed.problem;
        if (isMissing)
            std::tie(problem.message, problem.hint) =
                std::pair(FieldModel::tr("This needs a value."), QString());
        const bool isSteps = property.form == Property::Form::Steps;
        if ((isSteps || property.form == Property::Form::Rules)
            && placed.path.size() > property.path.size()) {
            // The table finds its row by this.
            problem.address = placed.path[property.path.size()];
            problem.message = (isSteps ? FieldModel::tr("Step %1: %2") : FieldModel::tr("Rule %1: %2"))
                                  .arg(problem.address.toInt() + 1)
                                  .arg(problem.message);
        }
        property.problems += problem;
        return true;
    }
    return false;
}

Status wrapValue(YamlEditor &editor, const YamlPath &path, const QString &key)
{
    const YamlPtr node = nodeAt(editor.tree(), path);
    if (!node || node->find(key))
        return Done{};
    return editor.set(path, Value::Map{{key, untypedValue(*node)}});
}

/// A lookup is only read, so what would have been set on the object goes.
Status stripForLookup(YamlEditor &editor, const YamlPath &entry, const Kind &kind)
{
    const QStringList kept = fieldKeys(lifecycleFields(kind, true)) << "kind" << "existing";
    const YamlPtr node = nodeAt(editor.tree(), entry);
    for (const YamlEntry &field : node->entries) {
        if (kept.contains(field.key) || isUsersKey(field.key))
            continue;
        if (const Status removed = editor.remove(entry + YamlPath{field.key}); !removed)
            return removed;
    }
    return Done{};
}

Diagnostic keyTaken(const QString &key)
{
    return Diagnostic::error("duplicate-key", FieldModel::tr("There is a key \"%1\" already.").arg(key),
                             FieldModel::tr("Change its value, or choose another key."));
}

} // namespace

FieldModel::FieldModel(StackSession *session, ProblemPlaces *problems, QObject *parent)
    : KeyedTreeModel(parent), m_session(session), m_document(session->document()), m_problems(problems),
      m_passwords(new PasswordVariables(session, this))
{
}

void FieldModel::setEntry(const YamlPath &entry, bool renamed)
{
    if (renamed || (entry == m_context.entry && rowCount() > 0)) {
        m_context.entry = entry;
        return refresh();
    }
    m_context = {.entry = entry};
    // Decided once, so that a field does not move away while it is being edited.
    if (const YamlPtr node = nodeAt(sketch()->root, entry)) {
        for (const YamlEntry &field : node->entries)
            m_context.promoted += field.key;
    }
    m_attempts.clear();
    {
        const QScopedValueRollback announcing(m_announcing, true);
        resetItems(build());
    }
    emit refreshed();
}

void FieldModel::refresh()
{
    // An editor that is taken away hands in its text, in the middle of the announcement.
    if (m_announcing) {
        QMetaObject::invokeMethod(this, &FieldModel::refresh, Qt::QueuedConnection);
        return;
    }
    {
        const QScopedValueRollback announcing(m_announcing, true);
        updateItems(build());
    }
    emit refreshed();
}

std::vector<Property> FieldModel::build()
{
    const YamlPath &entry = m_context.entry;
    m_context.clouds = m_session->clouds();
    m_context.deployed = entry.value(0) == u"resources" && isDeployed(*m_session, entry[1]);
    std::vector<Property> properties = entryProperties(*sketch(), m_context);
    m_entryProblems.clear();
    for (const PlacedProblem &placed : m_problems->all()) {
        const bool concerns = entry.isEmpty() ? placed.path.size() == 1 : liesWithin(placed.path, entry);
        if (concerns && !placeProblem(properties, placed))
            m_entryProblems += placed.problem;
    }
    finish(properties);
    return properties;
}

void FieldModel::finish(std::vector<Property> &properties) const
{
    for (Property &property : properties) {
        // A row that needs other widgets is another row.
        property.id =
            QString::number(int(property.form)) + QString::number(int(property.place)) + property.name;
        if (const auto attempt = m_attempts.constFind(property.name); attempt != m_attempts.cend()) {
            if (attempt->typed && (!property.isAdder() || !attempt->refusal.isEmpty()))
                property.text = *attempt->typed;
            property.problems = attempt->refusal + property.problems;
        }
        finish(property.children);
    }
}

QModelIndex FieldModel::find(const QString &name) const
{
    return match(index(0, 0), NameRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

void FieldModel::change(const QModelIndex &index, const QString &label, Change change,
                        std::optional<QString> typed)
{
    const QString name = item(index).name;
    const int number = ++m_attemptCount;
    // Items are named by their place in the list, which an edit may shift under an old refusal.
    m_attempts.removeIf([](const auto &attempt) { return !attempt.value().refusal.isEmpty(); });
    m_attempts[name] = {number, std::move(typed)};
    // Writing to an entry that has just been deleted or renamed would bring a part of it back.
    const YamlPath entry = item(index).path.size() > 1 ? item(index).path.first(2) : YamlPath();
    const auto edit = [entry, change = std::move(change)](Draft &draft) -> Status {
        if (entry.isEmpty() || nodeAt(draft.yaml.tree(), entry))
            return change(draft.yaml);
        return Diagnostic::error("entry-gone", tr("\"%1\" is no longer in the file.").arg(entry[1]), {});
    };
    m_document->edit(label, edit, this, [this, name, number](const Status &done) {
        if (m_attempts.value(name).number != number) {
            if (!done)
                emit m_document->refused(done.diagnostics());
            return;
        }
        if (done) {
            m_attempts.remove(name);
            m_context.choices.expressions.remove(name);
        } else {
            m_attempts[name].refusal = done.diagnostics();
        }
        refresh();
    });
    refresh();
}

void FieldModel::write(const QModelIndex &index, const QString &text)
{
    const Property property = item(index);
    const YamlPath path = property.path;
    const bool blank = text.trimmed().isEmpty();
    if (property.isAdder()) {
        const bool record = property.form == Property::Form::RecordAdder;
        const Value added = record ? Value(Value::Map()) : fieldValue(text, property.input, *sketch());
        if (record || !blank)
            change(
                index, property.label, [=](YamlEditor &editor) { return editor.append(path, added); }, text);
        return;
    }
    if (property.input.password && !blank && !(text.startsWith("${") && text.endsWith('}')))
        return keepOutOfFile(index, text);
    const bool isDefault = property.form == Property::Form::Flag && (text == u"true") == property.onByDefault;
    const bool mayBeBlank = property.place == Property::Place::Pair || path.size() <= property.keptDepth;
    const bool removes = isDefault || (blank && !mayBeBlank);
    const Value value = blank ? Value(text) : fieldValue(text, property.input, *sketch());
    const SketchResource *resource = path.value(0) == u"resources" ? sketch()->find(path[1]) : nullptr;
    const Kind *lookedUp =
        resource && property.name == u"existing" && !resource->existing ? resource->kind : nullptr;
    const auto edit = [=](YamlEditor &editor) -> Status {
        const bool needsWrap = !property.wrapKey.isEmpty() && property.wrapped != path;
        if (removes)
            return property.isSet() || !needsWrap ? removePruning(editor, path, property.keptDepth) : Done{};
        if (const Status room = needsWrap ? wrapValue(editor, property.wrapped, property.wrapKey) : Done{};
            !room)
            return room;
        const Status written = editor.set(path, value);
        return written && lookedUp ? stripForLookup(editor, path.first(2), *lookedUp) : written;
    };
    change(index, (removes ? tr("Reset %1") : tr("Change %1")).arg(property.label), edit, text);
}

void FieldModel::renamePair(const QModelIndex &index, const QString &key)
{
    const YamlPath path = item(index).path;
    change(index, tr("Rename %1").arg(path.last()), [path, key](YamlEditor &editor) -> Status {
        if (key.isEmpty())
            return Diagnostic::error("invalid-key", tr("A key cannot be empty."),
                                     tr("To delete it, use its button."));
        if (nodeAt(editor.tree(), path.first(path.size() - 1) << key))
            return keyTaken(key);
        return editor.renameKey(path, key);
    });
}

void FieldModel::addPair(const QModelIndex &adder, const QString &key, const QString &text)
{
    const YamlPath path = item(adder).path + YamlPath{key};
    const Value value = text.isEmpty() ? Value(text) : fieldValue(text, item(adder).input, *sketch());
    const auto add = [path, value, around = item(adder)](YamlEditor &editor) -> Status {
        if (const Status room =
                around.wrapKey.isEmpty() ? Done{} : wrapValue(editor, around.wrapped, around.wrapKey);
            !room)
            return room;
        return nodeAt(editor.tree(), path) ? keyTaken(path.last()) : editor.set(path, value);
    };
    // A line of text has no line break, so one can part the key from the value.
    change(adder, item(adder).label, add, key + '\n' + text);
}

void FieldModel::remove(const QModelIndex &index)
{
    const Property property = item(index);
    const bool isPart = property.place == Property::Place::Item || property.place == Property::Place::Pair;
    change(index, (isPart ? tr("Remove %1") : tr("Reset %1")).arg(property.label),
           [property](YamlEditor &editor) {
               return property.path.size() <= property.keptDepth
                          ? editor.set(property.path, "")
                          : removePruning(editor, property.path, property.keptDepth);
           });
}

void FieldModel::expand(const QModelIndex &index)
{
    change(index, tr("Change %1").arg(item(index).label),
           [path = item(index).wrapped, key = item(index).wrapKey](YamlEditor &editor) {
               return wrapValue(editor, path, key);
           });
}

void FieldModel::toggleExpression(const QModelIndex &index)
{
    const Property &property = item(index);
    if (!m_context.choices.expressions.remove(property.name)) {
        if (property.isExpression)
            return remove(index);
        m_context.choices.expressions.insert(property.name);
    }
    refresh();
}

void FieldModel::openRule(int rule)
{
    if (std::exchange(m_context.choices.openRule, rule) != rule)
        refresh();
}

void FieldModel::chooseStep(const QModelIndex &steps, int step)
{
    if (std::exchange(m_context.choices.chosenSteps[item(steps).name], step) != step)
        refresh();
}

void FieldModel::keepOutOfFile(const QModelIndex &index, const QString &password)
{
    const YamlPath path = item(index).path;
    const QString variable = passwordVariableFor(*sketch(), path);
    m_passwords->give(variable, password);
    change(index, tr("Keep the password in a variable"),
           [path, variable](YamlEditor &editor) { return referToPassword(editor, path, variable); });
}

QVariant FieldModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Property &property = item(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return property.label;
    case Qt::EditRole:
        return property.text;
    case Qt::ToolTipRole:
        return plainToolTip(property.help);
    case NameRole:
        return property.name;
    case KeyRole:
        return property.path.isEmpty() ? QString() : property.path.last();
    default:
        return {};
    }
}

bool FieldModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!(flags(index) & Qt::ItemIsEditable))
        return false;
    if (role == KeyRole && item(index).place == Property::Place::Pair)
        renamePair(index, value.toString());
    else if (role == Qt::EditRole)
        write(index, value.toString());
    else
        return false;
    return true;
}

Qt::ItemFlags FieldModel::flags(const QModelIndex &index) const
{
    const bool editable = index.isValid() && !item(index).path.isEmpty() && !isReadOnly();
    return KeyedTreeModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

} // namespace sw
