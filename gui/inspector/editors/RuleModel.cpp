#include "gui/inspector/editors/RuleModel.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/theme/Icons.h"
#include "model/expressions/Expression.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString peerSide(const YamlNode &rule)
{
    return briefText(rule.find("direction")) == u"egress" ? "to" : "from";
}

/// Also one that is mistyped, so that it is reported as a range and not looked up as a group.
bool looksLikeRange(const QString &text)
{
    static const QRegularExpression range(R"(\A([0-9]+\.[0-9./]*|[0-9A-Fa-f]*:[0-9A-Fa-f:./]*)\z)");
    return range.match(text).hasMatch();
}

/// Sets a key of a rule, or removes it for null. `replaced` is a key that it takes the place of.
Status setRuleKey(YamlEditor &editor, const YamlPath &rule, const QString &key, const Value &value,
                  const QString &replaced = {})
{
    if (!replaced.isEmpty() && replaced != key && nodeAt(editor.tree(), rule + YamlPath{replaced})) {
        if (const Status renamed = editor.renameKey(rule + YamlPath{replaced}, key); !renamed)
            return renamed;
    }
    return value.isNull() ? editor.remove(rule + YamlPath{key}) : editor.set(rule + YamlPath{key}, value);
}

Status setDirection(YamlEditor &editor, const YamlPath &rule, const Value &direction)
{
    const bool egress = direction == "egress";
    for (const char *suffix : {"", "_group"}) {
        const YamlPath old = rule + YamlPath{(egress ? "from" : "to") + QString(suffix)};
        if (!nodeAt(editor.tree(), old))
            continue;
        if (const Status renamed = editor.renameKey(old, (egress ? "to" : "from") + QString(suffix));
            !renamed)
            return renamed;
    }
    return setRuleKey(editor, rule, "direction", direction == "ingress" ? Value() : direction);
}

} // namespace

RuleModel::RuleModel(FieldModel *fields, const QModelIndex &rules, QObject *parent)
    : QAbstractTableModel(parent), m_fields(fields), m_index(rules)
{
    refresh();
}

void RuleModel::refresh()
{
    const Property &property = m_fields->item(m_index);
    const QList<YamlPtr> rules = property.node ? property.node->items : QList<YamlPtr>();
    m_problems.clear();
    for (const Diagnostic &problem : property.problems) {
        bool isRow = false;
        if (const int row = problem.address.toInt(&isRow); isRow)
            m_problems[row] = problem.message;
    }
    // Rows come and go after those that are the same, so that an open editor stays with its rule.
    const int before = int(m_rules.size());
    const int after = int(rules.size());
    int same = 0;
    while (same < qMin(before, after) && untypedValue(*m_rules[same]) == untypedValue(*rules[same]))
        ++same;
    if (after > before)
        beginInsertRows({}, same, same + after - before - 1);
    else if (after < before)
        beginRemoveRows({}, same, same + before - after - 1);
    m_rules = rules;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, ColumnCount - 1));
}

FieldInput RuleModel::input(const QModelIndex &index) const
{
    switch (index.column()) {
    case Direction:
        return {.choices = {"ingress", "egress"}};
    case Protocol:
        return {.choices = {"tcp", "udp", "icmp", "any"}};
    case Peer:
        return {.syntax = Syntax::Reference,
                .choices = {"0.0.0.0/0", "::/0", "10.0.0.0/8"},
                .kinds = {"security_group"},
                .offersSelf = true};
    default:
        return {};
    }
}

void RuleModel::add(const RulePreset &preset)
{
    const YamlPath list = m_fields->item(m_index).path;
    m_fields->change(m_index, tr("Add a rule"), [list, fields = preset.fields](YamlEditor &editor) -> Status {
        // One key at a time, since a map would sort them.
        Status done = editor.append(list, Value::Map{{fields[0].first, fields[0].second}});
        for (qsizetype field = 1; done && field < fields.size(); ++field) {
            const QString last = QString::number(nodeAt(editor.tree(), list)->items.size() - 1);
            done = editor.set(list + YamlPath{last, fields[field].first}, fields[field].second);
        }
        return done;
    });
}

void RuleModel::remove(int row)
{
    const YamlPath rule = m_fields->item(m_index).path + YamlPath{QString::number(row)};
    m_fields->change(m_index, tr("Remove a rule"),
                     [rule](YamlEditor &editor) { return removePruning(editor, rule, 2); });
}

int RuleModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rules.size());
}

int RuleModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RuleModel::keyOf(const QModelIndex &index) const
{
    static const QStringList keys{"direction", "protocol", "port"};
    if (index.column() != Peer)
        return keys[index.column()];
    const YamlNode &rule = *m_rules[index.row()];
    for (const char *key : {"from", "from_group", "to", "to_group"}) {
        if (rule.find(key))
            return key;
    }
    return peerSide(rule);
}

QString RuleModel::written(const QModelIndex &index) const
{
    // An expression that gives rules takes the widest column.
    const YamlPtr &rule = m_rules[index.row()];
    if (!rule->isMapping())
        return index.column() == Peer ? briefText(rule) : QString();
    return fieldText(rule->find(keyOf(index)), Syntax::Reference);
}

QString RuleModel::shown(const QModelIndex &index) const
{
    const QString text = written(index);
    const YamlPtr &rule = m_rules[index.row()];
    if (!rule->isMapping())
        return text;
    switch (index.column()) {
    case Direction:
        return text.isEmpty() || text == u"ingress" ? tr("In") : text == u"egress" ? tr("Out") : text;
    case Protocol:
        return text.isEmpty() || text == u"any" ? tr("Any") : isTemplate(text) ? text : text.toUpper();
    case Ports:
        if (const YamlPtr type = rule->find("icmp_type"))
            return tr("Type %1").arg(type->text);
        return text.isEmpty() ? tr("All") : text;
    default:
        return text;
    }
}

QVariant RuleModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const bool faulty = m_problems.contains(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return shown(index);
    case Qt::EditRole:
        return written(index);
    case Qt::DecorationRole:
        return keyOf(index).endsWith("_group") ? themedIcon("kind-security_group", Tone::Muted) : QVariant();
    case Qt::ForegroundRole:
        return colors().of(faulty ? Tone::Danger : written(index).isEmpty() ? Tone::Muted : Tone::Plain);
    case Qt::ToolTipRole:
        return plainToolTip(
            faulty ? m_problems[index.row()]
                   : dotted({shown(index), briefText(m_rules[index.row()]->find("description"))}));
    default:
        return {};
    }
}

QVariant RuleModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{tr("Way"), tr("Protocol"), tr("Ports"), tr("From or to")}.value(section);
}

bool RuleModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable))
        return false;
    const QString text = value.toString().trimmed();
    const YamlPtr old = m_rules[index.row()];
    const YamlPath rule = m_fields->item(m_index).path + YamlPath{QString::number(index.row())};
    const QString oldKey = keyOf(index);
    const int column = index.column();
    const bool isGroup = column == Peer && !text.isEmpty() && !looksLikeRange(text)
                         && (!isTemplate(text) || oldKey.endsWith("_group"));
    const bool clears = text.isEmpty() || (column == Protocol && text == u"any");
    const Value given =
        clears ? Value() : fieldValue(text, isGroup ? input(index) : FieldInput(), *m_fields->sketch());
    m_fields->change(m_index, tr("Change a rule"), [=](YamlEditor &editor) -> Status {
        const YamlPtr now = nodeAt(editor.tree(), rule);
        if (!now)
            return Diagnostic::error("entry-gone", tr("That rule is no longer in the file."), {});
        if (!old->isMapping())
            return clears ? removePruning(editor, rule, 2) : editor.set(rule, given);
        if (column == Direction)
            return setDirection(editor, rule, given);
        if (column == Peer)
            return setRuleKey(editor, rule, peerSide(*now) + (isGroup ? "_group" : ""), given, oldKey);
        // A port and a protocol that has ports go together.
        Status done = Done{};
        if (column == Ports && !clears && !now->find("protocol"))
            done = setRuleKey(editor, rule, "protocol", "tcp");
        else if (column == Protocol && (clears || text == u"icmp"))
            done = setRuleKey(editor, rule, "port", {});
        return done ? setRuleKey(editor, rule, oldKey, given) : done;
    });
    return true;
}

Qt::ItemFlags RuleModel::flags(const QModelIndex &index) const
{
    const bool editable = index.isValid() && m_index.isValid() && !m_fields->isReadOnly()
                          && (m_rules[index.row()]->isMapping() || index.column() == Peer);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

} // namespace sw
