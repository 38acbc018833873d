#include "model/convert/terraform/BlockWriter.h"

#include "model/Translation.h"
#include "model/kinds/Kind.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

const QStringList metaArguments{"depends_on", "lifecycle", "provider", "timeouts", "region"};

QList<const syntax::Node *> itemsOf(const syntax::Node &node)
{
    const auto *list = unwrapped(node).as<syntax::Tuple>();
    return list ? list->items : QList{&node};
}

/// The words that a reference starts with: "module", "pool" of `module.pool[0].id`.
QStringList leadingWords(const syntax::Node &node)
{
    const auto *path = node.as<syntax::Traversal>();
    QStringList words{wordOf(path ? path->source : &node)};
    for (const syntax::Step &step : path ? path->steps : QList<syntax::Step>())
        words += wordOf(step.key);
    return words;
}

} // namespace

BlockWriter::BlockWriter(Project &within, Module &where, Declared &declared, const QString &key)
    : project(within), module(where), block(declared), resource(Node::map()),
      arguments(Translator(within, where), declared.item, declared.address, resource), m_key(key)
{
    resource.origin = project.place = block.item.place;
    resource.title = block.address;
    translator().collectUses(&m_uses);
    repeat();
    translator().bind("self", self());
}

void BlockWriter::repeat()
{
    if (block.repeat == Declared::Repeat::Once)
        return;
    const bool counts = block.repeat == Declared::Repeat::Count;
    m_repetition = translator().translate(*arguments.takeSyntax(counts ? "count" : "for_each"));
    if (counts) {
        m_repetition = Translator::asNumber(m_repetition);
        m_position = block.isLocal() ? translator().freeName("index") : "count.index";
        translator().bind("count.index", Code::tight(m_position));
        m_loop = "for " + m_position + " in range(" + m_repetition.text + ')';
    } else if (block.isLocal()) {
        m_loop = translator().bindLoop("each", m_repetition);
        m_position = m_loop.section(' ', 1, 1).remove(',');
    } else {
        m_position = "each.key";
        Code value = Code::tight("each.value");
        value.shape = m_repetition.shape.member();
        translator().bind("each.key", Code::tight("each.key"));
        translator().bind("each.value", value);
    }
}

Code BlockWriter::member(const Code &group) const
{
    if (block.repeat == Declared::Repeat::Once)
        return group;
    return Translator(project, module).indexed(group, Code::tight(m_position));
}

Code BlockWriter::self() const
{
    return member(Translator(project, module).whole(block));
}

void BlockWriter::start(const QString &kind)
{
    resource.set("kind", Node::literal(kind));
    if (block.repeat != Declared::Repeat::Once)
        project.put(resource, block.repeat == Declared::Repeat::Count ? "count" : "for_each", m_repetition);
}

void BlockWriter::write()
{
    resource.comment = block.item.comment;
    m_isProvision = block.provisionKey == block.key;
    if (block.callee) {
        writeCall();
    } else if (m_isProvision) {
        start("provision");
        writeSteps(*this);
    } else {
        arguments.skip({"provisioner", "connection"});
        start(block.type->kind);
        const bool isLookup = block.isData && !block.isLocal();
        if (const auto special = isLookup ? writeLookup : block.type->write)
            special(*this);
        arguments.skip(block.type->needless);
        if (!m_isLocal && !isLookup) {
            carryRest(arguments, findResourceKind(block.type->kind)->fields,
                      [this](const QString &key, const Code &value) { project.put(resource, key, value); });
            if ((block.isA("firewall_rule") || block.isA("lb_l7rule")) && !resource.marks.isEmpty())
                throw Untranslatable{
                    Tr::tr("Part of the rule cannot be said here, and without that it would let more in.")};
        }
    }
    if (!m_isLocal)
        writeOptions();
    arguments.finish();
    finish();
}

void BlockWriter::writeProvision()
{
    m_isProvision = true;
    project.comments.clear();
    start("provision");
    writeSteps(*this);
    m_uses.remove(&block);
    std::vector<Code> awaited{Code::reference(self().text)};
    for (const Declared &other : module.blocks) {
        if (m_uses.contains(&other) && !other.provisionKey.isEmpty())
            awaited.push_back(Code::reference(other.provisionKey));
    }
    project.put(resource, "depends_on", Code::list(awaited));
    set("adopt", takenOver());
    finish();
}

void BlockWriter::finish()
{
    resource.comment = joinedComments(resource.comment, std::exchange(project.comments, {}));
    if (m_isLocal) {
        Node &local = module.file->locals[m_key];
        local.comment = joinedComments(resource.comment, local.comment);
        local.title = block.address;
        module.file->locals.marks += resource.marks;
    } else {
        module.file->resources.set(m_key, resource);
    }
    for (Node &companion : m_companions) {
        const bool isInCloud = !kindNamed(companion.find("kind")->text).offCloud;
        if (const Node *region = resource.find("region"); region && isInCloud)
            companion.set("region", *region);
        module.file->resources.set(companion.key, companion);
    }
}

void BlockWriter::writeCall()
{
    start("module");
    arguments.skip({"source", "providers"});
    if (const Item *providers = block.item.find("providers")) {
        const auto *map = project.reader.valueOf(*providers).as<syntax::Object>();
        const auto isSame = [](const syntax::Object::Item &entry) {
            return wordOf(entry.key) == wordOf(entry.value);
        };
        if (!map || !std::ranges::all_of(map->items, isSame))
            arguments.leaveOut(
                "providers",
                Tr::tr("A stack has one login. For another region, set the module's \"region\"."));
    }
    resource.set("source", Node::literal(module.file->pathTo(block.callee->file->path)));
    for (const QString &name : arguments.remaining()) {
        if (name != u"depends_on" && block.callee->byName.contains("var." + name)) {
            const Code value = arguments.take(name);
            project.put(resource["inputs"], name, value);
        }
    }
    if (!block.held.isEmpty()) {
        const Code group = Code::tight(module.takenOver + accessCode(block.key));
        project.put(resource["inputs"], block.callee->takenOver.mid(4),
                    Code::call("try", {member(group), Code::record({})}));
    }
}

void BlockWriter::set(Node &holder, const QString &key, const Code &value)
{
    const Kind *kind = findResourceKind(holder.find("kind")->text);
    const Field *field = kind ? kind->field(key) : nullptr;
    if (const Code fitted = field ? forField(module, *field, value) : value; !fitted.isNull())
        project.put(holder, key, fitted);
}

void BlockWriter::carry(const QString &argument, const QString &key)
{
    set(key, arguments.take(argument));
}

void BlockWriter::carryRest(Arguments &from, const std::vector<Field> &fields,
                            const std::function<void(const QString &, const Code &)> &take)
{
    for (const QString &name : from.remaining()) {
        const Field *field = findField(fields, block.type->renamed.value(name, name));
        if (!field || field->internal || (&from == &arguments && metaArguments.contains(name)))
            continue;
        Code value = Code::null();
        if (field->type == FieldType::Record) {
            std::vector<Code> records;
            for (Arguments &nested : from.takeBlocks(name)) {
                QList<std::pair<QString, Code>> entries;
                carryRest(nested, field->fields,
                          [&](const QString &key, const Code &code) { entries.append({key, code}); });
                nested.finish();
                const Code record = Code::record(entries);
                records.push_back(field->isList() ? nested.forEachTurn(record) : nested.ifPresent(record));
            }
            if (!records.empty())
                value = field->isList() ? Code::list(records) : records.front();
        } else {
            const bool isFile = field->target == u"file";
            value = forField(module, *field, isFile ? from.takePath(name, true) : from.take(name));
        }
        if (!value.isNull())
            take(field->key, value);
    }
}

std::pair<Node *, Code> BlockWriter::addCompanion(const QString &suffix, const QString &kind)
{
    Node &companion = m_companions.emplace_back(Node::map({{"kind", Node::literal(kind)}}));
    companion.key = module.addKey(block.key + '_' + suffix);
    companion.origin = project.place;
    companion.title = block.address + " (" + suffix + ')';
    if (block.repeat != Declared::Repeat::Once)
        companion.set(block.repeat == Declared::Repeat::Count ? "count" : "for_each", m_repetition.node());
    return {&companion, Code::reference(member(Code::tight(companion.key)).text)};
}

void BlockWriter::becomeLocal(const Code &value)
{
    m_isLocal = true;
    Code whole = value;
    if (block.repeat == Declared::Repeat::Count) {
        whole = Code::tight('[' + m_loop + " : " + value.text + ']');
    } else if (block.repeat == Declared::Repeat::ForEach) {
        whole = Code::tight('{' + m_loop + " : " + m_position + " => " + value.text + '}');
    }
    project.put(module.file->locals, m_key, whole);
}

Code BlockWriter::takenOver() const
{
    if (block.held.isEmpty())
        return Code::null();
    if (module.isRoot() && block.repeat == Declared::Repeat::Once)
        return Code::of(block.held.first());
    const Code entry = Code::tight(module.takenOver + accessCode(block.key));
    return Code::call("try", {member(entry), Code::null()});
}

std::vector<Code> BlockWriter::takeDependencies()
{
    std::vector<Code> awaited;
    const syntax::Node *list = arguments.takeSyntax("depends_on");
    for (const syntax::Node *item : list ? itemsOf(*list) : QList<const syntax::Node *>()) {
        const syntax::Node &reference = project.reader.unquoted(*item);
        const QStringList words = leadingWords(reference);
        Declared *other = module.byAddress.value(words.mid(0, words.first() == u"data" ? 3 : 2).join('.'));
        try {
            if (!other) {
                awaited.push_back(unlessBlank(translator().translate(reference)));
            } else if (other->isLeftOut()) {
                throw Untranslatable{Tr::tr("It refers to %1, which is left out.").arg(other->address)};
            } else if (!other->isLocal()) {
                m_uses += other;
                awaited.push_back(Code::reference(other->key));
                awaited.back().owner = other;
            }
        } catch (const Untranslatable &failure) {
            arguments.leaveOut("depends_on", failure.why);
        }
    }
    return awaited;
}

void BlockWriter::writeOptions()
{
    std::vector<Code> awaited = takeDependencies();
    // Terraform's dependents wait for provisioners too. A link must not: the steps may need it to connect.
    if (m_isProvision || block.callee || block.isA("server") || block.isA("docker_host")
        || block.isA("kubernetes_cluster") || block.isA("local_file")) {
        for (const Declared &other : module.blocks) {
            const bool isNamed = std::ranges::count(awaited, other.provisionKey, &Code::text) > 0;
            if (&other != &block && m_uses.contains(&other) && !other.provisionKey.isEmpty() && !isNamed)
                awaited.push_back(Code::reference(other.provisionKey));
        }
    }
    if (!awaited.empty())
        project.put(resource, "depends_on", Code::list(awaited));
    if (block.callee)
        return;
    writeProvider();
    set("region", unlessBlank(arguments.take("region")));
    for (Arguments &timeouts : arguments.takeBlocks("timeouts")) {
        const Code limits = Code::record({{"create", timeouts.take("create")},
                                          {"update", timeouts.take("update")},
                                          {"delete", timeouts.take("delete")}});
        timeouts.finish();
        set("timeouts", limits);
    }
    for (Arguments &lifecycle : arguments.takeBlocks("lifecycle"))
        writeLifecycle(lifecycle);
    const Kind &kind = kindNamed(resource.find("kind")->text);
    if (!block.isData && !kind.stateless && !kind.isLink() && kind.name != u"kubernetes_cluster")
        set("adopt", takenOver());
}

void BlockWriter::writeProvider()
{
    const syntax::Node *named = arguments.takeSyntax("provider");
    const QStringList words = named ? leadingWords(project.reader.unquoted(*named)) : QStringList();
    if (words.size() < 2 || !block.typeName.startsWith(u"openstack_"))
        return;
    const auto provider = std::ranges::find_if(module.others, [&](const Item &other) {
        const Item *alias = other.find("alias");
        return other.name == u"provider" && alias && wordOf(alias->value) == words[1];
    });
    if (provider == module.others.end() || !provider->find("region")) {
        arguments.leaveOut(
            "provider",
            Tr::tr("A stack has one login. Put what belongs to another into a stack of its own."));
        return;
    }
    set("region", Arguments(Translator(project, module), *provider, block.address + ".provider", resource)
                      .take("region"));
}

void BlockWriter::writeLifecycle(Arguments &lifecycle)
{
    for (const auto &[name, key] :
         {std::pair{"prevent_destroy", "protect"}, {"create_before_destroy", "create_before_destroy"}}) {
        if (const Code flag = lifecycle.take(name); !flag.is(false) && !flag.is("false"))
            set(key, flag);
    }
    if (const syntax::Node *names = lifecycle.takeSyntax("ignore_changes"))
        writeIgnored(*names);
    std::vector<Code> conditions;
    for (Arguments &given : block.isData ? std::list<Arguments>() : lifecycle.takeBlocks("precondition")) {
        const Code condition = given.take("condition");
        const Code message = given.take("error_message");
        given.finish();
        if (!condition.isNull())
            conditions.push_back(Code::record({{"condition", condition}, {"message", message}}));
    }
    if (!conditions.empty())
        project.put(resource, "preconditions", Code::list(conditions));
    lifecycle.finish();
}

void BlockWriter::writeIgnored(const syntax::Node &names)
{
    const Kind &kind = kindNamed(resource.find("kind")->text);
    QStringList keys;
    for (const syntax::Node *item : itemsOf(names)) {
        const QString name = leadingWords(project.reader.unquoted(*item)).first();
        const QString key = name == u"*" ? "all" : block.type->renamed.value(name, name);
        // What we do not have cannot change.
        if ((key == u"all" || kind.field(key)) && !keys.contains(key))
            keys += key;
    }
    std::vector<Code> items;
    for (const QString &key : std::as_const(keys))
        items.push_back(Code::of(key));
    if (!items.empty())
        set("ignore_changes", Code::list(items));
}

void BlockWriter::warn(const QString &code, const QString &message, const QString &hint)
{
    project.warn(code, message.arg(block.address), hint, block.item.place);
}

} // namespace sw::convert::terraform
