#include "model/Translation.h"
#include "model/convert/heat/Builder.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

Term multipart(const Term &parts, const QString &boundary)
{
    const Term texts = eachItem(parts, [&](const Term &part) {
        const Term config = asText(part.entry("config"));
        const Term start = Term::text("--" + boundary + '\n');
        // Such a part brings its own headers.
        if (part.entry("type").is("multipart"))
            return concatenated({start, config, Term::text("\n")});
        // cloud-init tells what plain text is by its first line.
        std::vector<Term> lines{start, Term::text("Content-Type: text/"),
                                orElse(part.entry("subtype"), Term::text("plain")),
                                Term::text("; charset=\"utf-8\"\n")};
        if (const Term name = part.entry("filename"); !name.isNull())
            lines.insert(lines.end(), {Term::text("Content-Disposition: attachment; filename=\""),
                                       asText(name), Term::text("\"\n")});
        lines.insert(lines.end(), {Term::text("\n"), config, Term::text("\n")});
        return concatenated(lines);
    });
    return concatenated(
        {Term::text("Content-Type: multipart/mixed; boundary=\"" + boundary + "\"\nMIME-Version: 1.0\n\n"),
         texts.form == Term::Form::List ? concatenated(texts.parts)
                                        : Term::computed("join(\"\", " + texts.code() + ')'),
         Term::text("--" + boundary + "--\n")});
}

QString charactersOf(const QString &name)
{
    static const QString lower = "abcdefghijklmnopqrstuvwxyz";
    static const QString digits = "0123456789";
    static const QMap<QString, QString> classes{{"lettersdigits", lower + lower.toUpper() + digits},
                                                {"letters", lower + lower.toUpper()},
                                                {"lowercase", lower},
                                                {"uppercase", lower.toUpper()},
                                                {"digits", digits},
                                                {"hexdigits", digits + "ABCDEF"},
                                                {"octdigits", digits.left(8)}};
    if (!classes.contains(name))
        throw Unsupported{Tr::tr("Its class of characters is computed, or not one of Heat's.")};
    return classes[name];
}

/// Whether the text stands anywhere within a `name`.
bool isUsedInNames(const YamlNode &node, const QString &text, bool inName = false)
{
    return (inName && node.text == text)
           || std::ranges::any_of(node.items,
                                  [&](const YamlPtr &item) { return isUsedInNames(*item, text, inName); })
           || std::ranges::any_of(node.entries, [&](const YamlEntry &entry) {
                  return isUsedInNames(*entry.value, text, inName || entry.key.endsWith("name"));
              });
}

} // namespace

Node Builder::localValue()
{
    m_needsAll = true;
    Term value;
    if (m_resource.type == u"OS::Heat::CloudConfig") {
        value = orElse(take("cloud_config"), Term::map());
    } else if (m_resource.type == u"OS::Heat::MultipartMime") {
        value = multipart(orElse(take("parts"), Term::list()), "part-of-" + m_resource.key.left(50));
    } else if (m_resource.type == u"OS::Heat::Value") {
        value = take("value");
        m_taken += "type";
    } else {
        value = asText(take("config"));
        m_taken << "inputs" << "outputs"; // A deployment reads them.
    }
    m_taken += "group";
    m_needsAll = false;
    // A local is evaluated whatever its condition says.
    if (const YamlPtr condition = m_resource.condition())
        value = choose(m_translator.condition(condition), value, {});
    return value.written();
}

void Builder::addDeployment()
{
    m_needsAll = true;
    const Term server = take("server");
    put("hosts",
        server.isNull() ? Term::computed("values(" + take("servers").code() + ')') : Term::list({server}),
        "server");
    const Term script = take("config");
    const YamlPtr config =
        m_sheet.resources.value(childText(child(m_resource.properties, "config"), "get_resource")).properties;
    const Term given = orElse(take("input_values"), Term::map());
    const Term actions = orElse(take("actions"), Term::list({Term::text("CREATE"), Term::text("UPDATE")}));
    if (given.form != Term::Form::Map || actions.form != Term::Form::List)
        throw Unsupported{Tr::tr("Its inputs or actions are computed.")};
    m_needsAll = false;
    m_taken << "name" << "signal_transport" << "input_values_validate";

    const QString path = "/var/lib/heat-config/" + m_resource.key;
    // A capture takes standard output alone, so the errors go through a file.
    const QString command =
        QStringLiteral("%1 2>%1.deploy_stderr || { code=$?; cat %1.deploy_stderr >&2; exit $code; }")
            .arg(path);
    Term inputs = Term::map();
    for (const YamlPtr &input : itemsOf(child(config, "inputs")))
        inputs.set(childText(input, "name"), asText(m_translator.value(child(input, "default"))));
    for (const Term &input : given.parts)
        inputs.set(input.node.key, asText(input));
    const auto runs = [&](const QString &action) {
        return std::ranges::any_of(actions.parts, [&](const Term &item) { return item.is(action); });
    };
    const auto stepsFor = [&](const QString &action) {
        Node environment = inputs.written();
        environment.set("deploy_action", Node::literal(action));
        environment.set("heat_outputs_path", Node::literal(path));
        const Node upload = Node::map(
            {{"content", script.written()}, {"to", Node::literal(path)}, {"mode", Node::literal("0700")}});
        return Node::list(
            {Node::map({{"upload", upload}, {"sudo", Node::flag(true)}}),
             Node::map({{"run", Node::literal(command)}, {"sudo", Node::flag(true)}, {"env", environment}})});
    };
    if (runs("CREATE")) {
        Node &steps = m_node.set("steps", stepsFor("CREATE"));
        steps.members.back().set("capture", Node::literal("deploy_stdout"));
        QStringList outputs{"deploy_stderr"};
        for (const YamlPtr &output : itemsOf(child(config, "outputs")))
            outputs += childText(output, "name");
        for (const QString &name : std::as_const(outputs)) {
            steps.append(Node::map({{"run", Node::literal(R"(test ! -e "$file" || cat "$file")")},
                                    {"sudo", Node::flag(true)},
                                    {"env", Node::map({{"file", Node::literal(path + '.' + name)}})},
                                    {"capture", Node::literal(name)}}));
        }
        if (runs("UPDATE"))
            m_node.set("triggers", Node::map({{"script", script.written()}, {"inputs", inputs.written()}}));
    } else if (runs("UPDATE")) {
        leaveOut("actions", Tr::tr("Steps cannot run on an update alone."));
    }
    if (runs("DELETE"))
        m_node.set("on_destroy", stepsFor("DELETE"));
    if (runs("SUSPEND") || runs("RESUME")) {
        const QString never = Tr::tr("A stack is never suspended or resumed, so those actions never run it.");
        m_node.marks += never;
        warn("never-suspended", Tr::tr("\"%1\" also names SUSPEND or RESUME").arg(m_resource.name), never);
    }
    warn("runs-over-ssh",
         Tr::tr("The script of \"%1\" now runs over SSH, not by Heat's agent").arg(m_resource.name),
         Tr::tr("Its server needs an address that you can reach, a rule for port 22, and perhaps \"ssh\"."));
}

void Builder::adaptRandom()
{
    if (!m_node.find("length"))
        put("length", Term::of(Node::plain("32")));
    QString characters;
    carry("sequence", [&](const Term &name) { characters += charactersOf(name.node.text); });
    for (const QString property : {"character_classes", "character_sequences"}) {
        carry(property, [&](const Term &list) {
            eachItem(list, [&](const Term &item) {
                const Term sequence = item.entry("sequence");
                characters +=
                    sequence.isScalar()
                        ? sequence.node.text
                        : charactersOf(orElse(item.entry("class"), Term::text("lettersdigits")).node.text);
                if (!item.entry("min").isNull() && !item.entry("min").is("0"))
                    leaveOut(property + ".min", Tr::tr("Each character is drawn from all that are allowed."));
                return item;
            });
        });
    }
    // A password is sensitive, and no name may be.
    if (isUsedInNames(*m_sheet.root, m_resource.name) && !namesSecret(m_resource.name)) {
        put("type", Term::text("string"));
        characters = characters.isEmpty() ? charactersOf("lettersdigits") : characters;
    }
    put("characters", Term::text(characters));
}

} // namespace sw::convert::heat
