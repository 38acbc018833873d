#include "model/convert/Node.h"

#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

bool opensMarker(QStringView text)
{
    return text.startsWith(u"${") || text.startsWith(u"%{");
}

bool opensEscape(QStringView text)
{
    return text.startsWith(u"$${") || text.startsWith(u"%%{");
}

/// After the bracket that closes the one at `at`. Brackets within strings do not count.
qsizetype afterBrackets(QStringView text, qsizetype at)
{
    QString open;
    do {
        const QChar next = text[at];
        if (!open.endsWith('"')) {
            if (QStringView(u"{[(\"").contains(next))
                open += next;
            else if (QStringView(u"}])").contains(next))
                open.chop(1);
        } else if (next == '"') {
            open.chop(1);
        } else if (next == '\\') {
            ++at;
        } else if (opensEscape(text.sliced(at))) {
            at += 2;
        } else if (opensMarker(text.sliced(at))) {
            open += text[++at];
        }
    } while (++at < text.size() && !open.isEmpty());
    return std::min(at, text.size());
}

QString withStringEscapes(const QString &text)
{
    QString escaped;
    for (const QChar character : text) {
        if (const qsizetype simple = QStringView(u"\n\r\t\"\\").indexOf(character); simple >= 0)
            escaped += QString('\\') + QStringView(u"nrt\"\\")[simple];
        else if (character.unicode() < 0x20)
            escaped += QStringLiteral("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
        else
            escaped += character;
    }
    return escaped;
}

QString codeOfTemplate(const QString &text)
{
    const QStringList runs = templateRuns(text);
    if (runs.size() == 3 && runs[0].isEmpty() && runs[2].isEmpty() && runs[1].startsWith('$')) {
        static const QRegularExpression ends(R"(\A\$\{~?|~?\}\z)");
        return QString(runs[1]).remove(ends).trimmed();
    }
    QString code;
    for (qsizetype index = 0; index < runs.size(); ++index)
        code += index % 2 == 0 ? withStringEscapes(runs[index]) : runs[index];
    return '"' + code + '"';
}

} // namespace

Node Node::plain(const QString &text)
{
    return {.form = Form::Plain, .text = text};
}

Node Node::flag(bool value)
{
    return plain(value ? "true" : "false");
}

Node Node::literal(const QString &text)
{
    return {.form = Form::Text, .text = text};
}

Node Node::templated(const QString &text)
{
    return {.form = isTemplate(text) ? Form::Template : Form::Text, .text = text};
}

Node Node::expression(const QString &code)
{
    return templated("${" + code + '}');
}

Node Node::list(std::list<Node> items)
{
    return {.form = Form::List, .members = std::move(items)};
}

Node Node::map(std::initializer_list<std::pair<QString, Node>> entries)
{
    Node node{.form = Form::Map};
    for (const auto &[name, value] : entries)
        node.set(name, value);
    return node;
}

Node Node::of(const Value &value)
{
    if (value.isString())
        return literal(value.asString());
    if (const auto scalar = scalarText(value))
        return plain(*scalar);
    Node node{.form = value.isList() ? Form::List : value.isMap() ? Form::Map : Form::Null};
    for (const Value &item : value.asList())
        node.append(of(item));
    for (auto entry = value.asMap().begin(); entry != value.asMap().end(); ++entry)
        node.append(of(*entry)).key = escapedTemplate(entry.key());
    return node;
}

bool Node::isConstant() const
{
    return form != Form::Template && std::ranges::all_of(members, [](const Node &member) {
               return member.isConstant() && templateRuns(member.key).size() == 1;
           });
}

Node *Node::find(const QString &name)
{
    const auto found = std::ranges::find(members, name, &Node::key);
    return isMap() && found != members.end() ? &*found : nullptr;
}

const Node *Node::find(const QString &name) const
{
    const auto found = std::ranges::find(members, name, &Node::key);
    return isMap() && found != members.end() ? &*found : nullptr;
}

Node &Node::operator[](const QString &name)
{
    form = Form::Map;
    Node *found = find(name);
    return found ? *found : members.emplace_back(Node{.key = name});
}

Node &Node::set(const QString &name, Node value)
{
    value.key = name;
    return (*this)[name] = std::move(value);
}

Node &Node::append(Node item)
{
    if (isNull())
        form = Form::List;
    item.key.clear();
    return members.emplace_back(std::move(item));
}

Node Node::take(const QString &name)
{
    const auto found = std::ranges::find(members, name, &Node::key);
    if (!isMap() || found == members.end())
        return {};
    Node taken = std::move(*found);
    members.erase(found);
    return taken;
}

QStringList templateRuns(const QString &text)
{
    QStringList runs;
    qsizetype begin = 0;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = QStringView(text).sliced(at);
        if (!opensMarker(rest)) {
            at += opensEscape(rest) ? 3 : 1;
            continue;
        }
        const qsizetype end = afterBrackets(text, at + 1);
        runs << text.sliced(begin, at - begin) << text.sliced(at, end - at);
        begin = at = end;
    }
    return runs << text.sliced(begin);
}

Node joined(const std::list<Node> &parts)
{
    QString text;
    QString pending;
    for (const Node &part : parts) {
        if (part.form == Node::Form::Text || part.form == Node::Form::Plain || part.isNull()) {
            pending += part.text;
            continue;
        }
        const QStringList runs =
            templateRuns(part.form == Node::Form::Template ? part.text : "${" + codeOf(part) + '}');
        for (qsizetype index = 0; index < runs.size(); ++index) {
            if (index % 2 == 0) {
                pending += QString(runs[index]).replace("$${", "${").replace("%%{", "%{");
                continue;
            }
            // A sign just before a marker would escape it.
            QString signs;
            for (; pending.endsWith(runs[index].front()); pending.chop(1))
                signs += runs[index].front();
            text += escapedTemplate(std::exchange(pending, {}))
                    + (signs.isEmpty() ? QString() : "${\"" + signs + "\"}") + runs[index];
        }
    }
    return text.isEmpty() ? Node::literal(pending) : Node::templated(text + escapedTemplate(pending));
}

QString quotedCode(const QString &text)
{
    return '"' + withStringEscapes(escapedTemplate(text)) + '"';
}

QString codeOf(const Node &node)
{
    if (node.isNull())
        return QStringLiteral("null");
    if (node.form == Node::Form::Plain)
        return node.text;
    if (node.form == Node::Form::Text)
        return quotedCode(node.text);
    if (node.form == Node::Form::Template)
        return codeOfTemplate(node.text);
    static const QStringList keywords{"for", "null", "true", "false"};
    QStringList members;
    for (const Node &member : node.members) {
        QString key = member.key;
        if (!isIdentifier(key) || keywords.contains(key))
            key = templateRuns(key).size() == 1 ? codeOfTemplate(key) : '(' + codeOfTemplate(key) + ')';
        members += (node.isMap() ? key + " = " : QString()) + codeOf(member);
    }
    return node.isMap() ? '{' + members.join(", ") + '}' : '[' + members.join(", ") + ']';
}

QString accessCode(const QString &name)
{
    return isIdentifier(name) ? '.' + name : '[' + quotedCode(name) + ']';
}

QString operandCode(const QString &code)
{
    for (qsizetype at = 0; at < code.size();) {
        const QChar next = code[at];
        if (QStringView(u"{[(\"").contains(next))
            at = afterBrackets(code, at);
        else if (next.isLetterOrNumber() || next == '_' || next == '.' || (next == '-' && at > 0))
            ++at;
        else
            return '(' + code + ')';
    }
    return code;
}

} // namespace sw::convert
