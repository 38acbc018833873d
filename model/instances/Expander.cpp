#include "model/instances/Expander.h"

#include "model/Translation.h"
#include "model/instances/StepTexts.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace sw {
namespace {

constexpr int mostProblems = 5000;

QString defaultName(const Evaluation &evaluation, const Block &block, const Member &member)
{
    static const QRegularExpression notInIds("[^A-Za-z0-9 -]");
    const ModuleInstance *module = evaluation.moduleAt(member.module);
    QString name = evaluation.stackName() + '-' + (module ? module->name + '-' : QString()) + block.key
                   + (member.suffix.isEmpty() ? QString() : '-' + member.suffix);
    name.replace('_', '-');
    if (block.kind->namedId && name.contains(notInIds))
        return QString(name).replace(notInIds, "-") + '-' + Mark::stackDigest(name).left(6);
    return name;
}

bool isListOfReferences(const Field &field)
{
    const Field *bare = findField(field.fields, field.bareKey);
    return bare && bare->type == FieldType::Reference && field.role != FieldRole::Shorthand;
}

/// Visits each reference within a setting, known or not.
void forEachReference(const Field &field, const Value &setting,
                      const std::function<void(const Field &, const Value &)> &visit)
{
    if (field.type != FieldType::Reference && field.type != FieldType::Record)
        return;
    if (setting.isList()) {
        for (const Value &item : setting.asList())
            forEachReference(field, item, visit);
    } else if (field.type == FieldType::Reference) {
        visit(field, setting);
    } else {
        for (const auto &[key, inner] : setting.asMap().asKeyValueRange())
            forEachReference(*findField(field.fields, key), inner, visit);
    }
}

/// `path` is a field's key, or one such as "steps/0/timeout".
const Template &placeOf(const Template &body, const QString &path)
{
    const Template *at = &body;
    for (const QString &step : path.split('/'))
        at = at->form == Template::Form::List ? &at->part(step.toLongLong()) : &at->part(step);
    return *at;
}

/// What people call the targets of a setting's references; empty if it has none.
QString describeReferences(const Field &field, const Value &setting)
{
    if (field.type != FieldType::Reference && !isListOfReferences(field))
        return {};
    if (field.key == "boot_volume" && setting["volume"].isNull())
        return {};
    QStringList parts;
    for (const Value &item : setting.asList())
        parts += describeReferences(field, item);
    if (setting.isList())
        return '[' + parts.join(", ") + ']';
    if (field.type == FieldType::Reference || !setting.isMap())
        return referenceLabel(setting);
    for (const Field &inner : field.fields) {
        if (const Value value = setting[inner.key]; !value.isNull())
            parts +=
                inner.type != FieldType::Reference
                    ? displayText(value)
                    : describeReferences(inner, value.asList().size() == 1 ? value.asList().first() : value);
    }
    return parts.join(' ');
}

/// Numbers the second and later users of an address.
QString uniqueAddress(const QString &base, const QString &content, QHash<QString, int> &uses)
{
    const int use = ++uses[content];
    return base + subscript(use == 1 ? content : QStringLiteral("%1 #%2").arg(content, QString::number(use)));
}

} // namespace

Expander::Expander(Evaluation &evaluation, Answers &answers, Diagnostics &diagnostics, Names pinnedNames)
    : m_evaluation(evaluation), m_diagnostics(diagnostics), m_fields(evaluation, answers, diagnostics),
      m_options(evaluation, answers, diagnostics), m_dependencies(evaluation),
      m_pinnedNames(std::move(pinnedNames))
{
}

void Expander::expand(const Block &block, const Sink &sink)
{
    for (const QString &module : m_evaluation.modulesAround(block))
        expandIn(module, block, sink);
}

void Expander::expandIn(const QString &module, const Block &block, const Sink &sink)
{
    const QString address = qualified(module, block.key);
    if (block.role == Block::Role::Resource)
        m_evaluation.defineGroup(address, m_pastLimit ? Group() : m_options.group(block, module));
    if (block.cyclic)
        return;
    const Group group = m_evaluation.group(address);
    for (const Member &member : group.members) {
        if (!withinLimits(block))
            return;
        if (block.role == Block::Role::Resource) {
            expandMember(block, member, sink);
            continue;
        }
        for (Draft &draft : draftShorthands(block, member))
            sink(finish(std::move(draft)));
    }
}

void Expander::expandMember(const Block &block, const Member &member, const Sink &sink)
{
    Draft draft = draftResource(block, member);
    m_inherited[member.address] = {.timeouts = draft.instance.lifecycle.timeouts,
                                   .region = draft.instance.lifecycle.region};
    for (Draft &part : draftParts(draft)) {
        draft.instance.parts += part.instance.address;
        sink(finish(std::move(part)));
    }
    // What is off the cloud names none of its parts, and is done only when they are.
    if (block.kind->offCloud)
        draft.awaited += draft.instance.parts;
    assemble(draft);
    sink(finish(std::move(draft)));
}

void Expander::refresh(Instance &instance)
{
    Origin &origin = instance.origin;
    if (!origin.member.iteration.isKnown())
        origin.member = currentMember(origin);
    Draft draft;
    if (origin.item >= 0) {
        m_inherited[origin.member.address] = instance.lifecycle;
        for (Draft &candidate : draftShorthands(*origin.block, origin.member)) {
            if (candidate.instance.origin.item == origin.item
                && candidate.instance.origin.part == origin.part)
                draft = std::move(candidate);
        }
    } else if (draft = draftResource(*origin.block, origin.member); origin.part >= 0) {
        draft = draftParts(draft, origin.part).value(origin.part);
    } else {
        draft.instance.parts = instance.parts;
        assemble(draft);
    }
    if (!draft.instance.kind)
        return;
    const Instance fresh = finish(std::move(draft));
    for (const QString &key : instance.fields.keys()) {
        if (instance.fields[key].isKnown())
            continue;
        if (fresh.fields.contains(key))
            instance.fields[key] = fresh.fields[key];
        else
            instance.fields.remove(key);
    }
    instance.derived = fresh.derived;
    instance.lookup = fresh.lookup;
}

Member Expander::currentMember(const Origin &origin)
{
    const QList<Block> &blocks = m_evaluation.inputs().stack->blocks;
    const auto resource = std::ranges::find_if(blocks, [&](const Block &block) {
        return block.role == Block::Role::Resource && block.key == origin.block->key
               && block.module == origin.block->module;
    });
    return m_options.current(*resource, origin.member);
}

Expander::Draft Expander::draftResource(const Block &block, const Member &member)
{
    Draft draft{.instance = {.address = member.address,
                             .kind = block.kind,
                             .origin = {&block, member},
                             .location = block.location,
                             .label = member.address,
                             .defaultName = defaultName(m_evaluation, block, member)},
                .at = block.body.get(),
                .awaited = m_options.dependsOn(block, member)};
    draft.instance.lifecycle = m_options.lifecycle(block, member);
    m_options.checkPreconditions(block, member);
    m_fields.setRegion(draft.instance.lifecycle.region);
    if (const TemplatePtr existing = block.options.value("existing")) {
        const Value query = m_evaluation.evaluate(*existing, block, member, m_diagnostics);
        draft.instance.lookup = m_fields.lookup(*block.kind, query, *existing);
        return draft;
    }
    if (const QString pinned = m_pinnedNames ? m_pinnedNames(member.address, *block.kind) : QString();
        !pinned.isEmpty())
        draft.instance.defaultName = pinned;
    draft.settings =
        m_fields.record(block.kind->fields, m_evaluation.evaluate(*block.body, block, member, m_diagnostics),
                        *block.body, Tr::tr("the %1 \"%2\"").arg(block.kind->name, block.key));
    if (block.kind->field("name") && !draft.settings.contains("name"))
        draft.settings["name"] = draft.instance.defaultName;
    for (const Field &field : block.kind->fields) {
        const Value setting = draft.settings.value(field.key);
        const SourceLocation &location = block.body->part(field.key).location;
        if (setting.isUnknown() && field.type == FieldType::Record
            && (field.role == FieldRole::Local || block.kind->offCloud))
            m_options.requireKnown(field.key, setting, location);
        forEachReference(field, setting, [&](const Field &inner, const Value &target) {
            if (inner.orHost && target.isUnknown())
                m_options.requireKnown(inner.key, target, location);
        });
    }
    normalize(draft);
    // Here they were only checked, with no host. Each part has its own.
    draft.settings.removeIf(
        [&](const Value::Map::iterator &setting) { return block.kind->field(setting.key())->perHost; });
    return draft;
}

QList<Expander::Draft> Expander::draftParts(const Draft &owner, int only)
{
    const Instance &whole = owner.instance;
    if (!whole.kind->hooks.parts)
        return {};
    QList<Draft> drafts;
    QHash<QString, int> uses;
    for (Part &part : whole.kind->hooks.parts(owner.settings)) {
        Instance instance{
            .address = uniqueAddress(whole.address + '.' + part.field, part.content, uses),
            .kind = &kindNamed(part.kind),
            .origin = whole.origin,
            .location = whole.location,
            .label = part.content,
            .owner = whole.address,
            .defaultName = QString(whole.defaultName + '-' + part.content).replace('_', '-').left(255),
            .lifecycle = {
                .protect = whole.lifecycle.protect
                           && (whole.kind->offCloud || kindNamed(part.kind).lossEffect == Effect::DataLoss),
                .keep = whole.lifecycle.keep,
                .timeouts = whole.lifecycle.timeouts,
                .region = whole.lifecycle.region}};
        instance.origin.part = int(drafts.size());
        for (const QString &key : whole.lifecycle.ignored) {
            instance.lifecycle.ignored += part.inherited.value(key);
            if (const Field *field = whole.kind->field(key);
                field && (field->role == FieldRole::Local || whole.kind->offCloud))
                instance.lifecycle.ignored += key;
        }
        // The name is ours to choose, and is not worth an update.
        if (instance.kind->field("name")) {
            instance.lifecycle.ignored += "name";
            part.settings["name"] = instance.defaultName;
        }
        drafts += {instance, part.settings, owner.at, owner.awaited};
        if (instance.kind->offCloud && (only < 0 || only == instance.origin.part))
            addPerHostFields(drafts.last(), *whole.kind);
    }
    return drafts;
}

void Expander::addPerHostFields(Draft &part, const Kind &ownerKind)
{
    const Origin &origin = part.instance.origin;
    Member member = origin.member;
    member.self = part.settings.value("host");
    for (const Field &field : ownerKind.fields) {
        const TemplateEntry *written = part.at->entry(field.key);
        if (!field.perHost || !written)
            continue;
        const Template &at = *written->value;
        const Value given = m_evaluation.evaluate(at, *origin.block, member, m_diagnostics);
        // The plan must be able to show every local command.
        if (given.isUnknown())
            m_options.requireKnown(field.key, given, at.location);
        const Value steps = m_fields.field(field, given, at);
        if (steps.isNull())
            continue;
        part.settings[field.key] = withStepTexts(steps, at, *m_evaluation.inputs().files, m_diagnostics);
    }
    const Value::List all{part.settings.value("steps"), part.settings.value("on_destroy")};
    if (const Value secrets = secretsWithin(all, m_evaluation); !secrets.isNull())
        part.settings["secrets"] = secrets;
    normalize(part);
}

QList<Expander::Draft> Expander::draftShorthands(const Block &block, const Member &member)
{
    const Field &field = *block.shorthand;
    const Kind &kind = *block.kind;
    m_fields.setRegion(m_inherited.value(member.address).region);
    const Value given = m_evaluation.evaluate(*block.body, block, member, m_diagnostics);
    if (field.isList() && given.isUnknown()) {
        m_options.requireKnown(field.key, given, block.body->location);
        return {};
    }
    QList<Draft> drafts;
    QHash<QString, int> uses;
    QSet<QString> seen;
    int index = -1;
    for (const auto &[value, at] : field.isList() ? FieldReader::spread(given, *block.body)
                                                  : QList{std::pair{given, block.body.get()}}) {
        ++index;
        const Value item = m_fields.item(field, value, *at);
        if (item.isUnknown() && field.bareKey.isEmpty())
            m_options.requireKnown(field.key, item, at->location);
        if (item.isNull() || (item.isUnknown() && field.bareKey.isEmpty()))
            continue;
        Draft draft{.instance = {.kind = &kind,
                                 .origin = {&block, member, index},
                                 .location = at->location,
                                 .parent = member.address,
                                 .lifecycle = m_inherited.value(member.address)},
                    .settings = field.bareKey.isEmpty() ? item.asMap() : Value::Map{{field.bareKey, item}},
                    .at = at};
        draft.settings[kind.parentField] = m_evaluation.value(member.address);
        QList<Offshoot> offshoots;
        if (kind.hooks.offshoots) {
            // How many there are must not wait for the apply.
            for (const Field &inner : field.fields) {
                if (inner.type == FieldType::Record && item[inner.key].isUnknown())
                    m_options.requireKnown(inner.key, item[inner.key], at->part(inner.key).location);
            }
            offshoots = kind.hooks.offshoots(draft.settings, complaintsAbout(draft));
        }
        normalize(draft);
        const QString content =
            kind.hooks.content ? kind.hooks.content(draft.settings) : referenceLabel(item);
        // Items that are written alike are one. Those that only look alike, being symbolic, are numbered.
        const bool symbolic = kind.hooks.content ? !item.isKnown() || !item.deepMarks().isEmpty()
                                                 : !item.isMap() || item.holdsSecret();
        if (!symbolic && !kind.hooks.offshoots && seen.contains(content))
            continue;
        seen.insert(content);
        draft.instance.address = uniqueAddress(member.address + '.' + field.key, content, uses);
        draft.instance.defaultName = defaultName(m_evaluation, block, member);
        draft.instance.label =
            kind.hooks.content ? content : member.address + QStringLiteral(" → ") + content;
        drafts += draft;
        drafts += draftOffshoots(draft, offshoots, uses);
    }
    return drafts;
}

QList<Expander::Draft> Expander::draftOffshoots(const Draft &item, const QList<Offshoot> &offshoots,
                                                QHash<QString, int> &uses)
{
    const QString base = item.instance.parent + '.' + item.instance.origin.block->shorthand->key;
    QList<Draft> drafts;
    for (const Offshoot &offshoot : offshoots) {
        const Draft &stem = offshoot.stem < 0 ? item : drafts[offshoot.stem];
        Draft draft{.instance = item.instance,
                    .settings = offshoot.settings,
                    .at = &item.at->part(offshoot.field),
                    .stems = {{offshoot.stemField, stem.instance.address}}};
        Instance &instance = draft.instance;
        instance.kind = &kindNamed(offshoot.kind);
        instance.origin.part = int(drafts.size());
        instance.location = draft.at->location;
        instance.label += ' ' + offshoot.content;
        instance.address = uniqueAddress(base, instance.label, uses);
        draft.settings[offshoot.stemField] = Value::unknown();
        normalize(draft);
        drafts += draft;
    }
    return drafts;
}

Complain Expander::complaintsAbout(const Draft &draft)
{
    return [this, at = draft.at](const QString &field, Diagnostic problem) {
        problem.location = placeOf(*at, field).location;
        m_diagnostics += problem;
    };
}

void Expander::normalize(Draft &draft)
{
    if (const auto hook = draft.instance.kind->hooks.normalize)
        hook(draft.settings, complaintsAbout(draft));
}

void Expander::assemble(Draft &draft) const
{
    const auto hook = draft.instance.kind->hooks.assemble;
    if (!hook || draft.instance.lookup)
        return;
    Value::List parts;
    for (const QString &address : std::as_const(draft.instance.parts))
        parts += m_evaluation.value(address);
    draft.instance.derived = Value(hook(draft.settings, parts)).withoutSources().asMap();
}

Instance Expander::finish(Draft draft)
{
    Instance &instance = draft.instance;
    for (const auto &[key, address] : std::as_const(draft.stems).asKeyValueRange())
        draft.settings[key] = m_evaluation.value(address);
    const Value sources = instance.lookup ? instance.lookup->query : Value(draft.settings);
    instance.dependencies = m_dependencies.dependencies(sources.deepMarks().sources, draft.awaited);
    instance.networks = m_dependencies.networks(*instance.kind, draft.settings);
    for (auto setting = draft.settings.cbegin(); setting != draft.settings.cend(); ++setting) {
        const Field &field = *instance.kind->field(setting.key());
        instance.fields[field.key] = withIds(field, *setting).withoutSources();
        if (const QString label = describeReferences(field, *setting); !label.isEmpty())
            instance.labels[field.key] = label;
        forEachReference(field, *setting, [&](const Field &inner, const Value &target) {
            if (const QString address = target.resourceAddress(); !address.isEmpty()) {
                instance.references[field.key] += address;
                // Whoever has parts leaves the work to them.
                if (inner.orHost && field.role != FieldRole::Local && !instance.kind->hooks.parts)
                    instance.machines += address;
            }
        });
        if (field.type == FieldType::Catalog)
            instance.catalogLocations[field.key] = draft.at->part(field.key).location;
    }
    m_dependencies.add(instance);
    m_evaluation.budget().weight -= Value(instance.fields).weight() + 32 * instance.dependencies.size();
    ++m_objects;
    return std::move(instance);
}

bool Expander::withinLimits(const Block &block)
{
    const EvaluationBudget &left = m_evaluation.budget();
    if (m_pastLimit)
        return false;
    const bool flooded = m_diagnostics.size() > mostProblems;
    if (flooded)
        m_diagnostics = tidied(m_diagnostics);
    if (m_objects >= limits::objects) {
        m_diagnostics += Diagnostic::error("too-many-objects",
                                           Tr::tr("The stack has more than %1 objects.").arg(limits::objects),
                                           Tr::tr("Split it into several stacks."), block.location);
    } else if (left.steps < 0 || left.weight < 0) {
        m_diagnostics += Diagnostic::error(
            "stack-too-large",
            Tr::tr("The stack computes more than %1 MiB of values, or takes more than %2 steps.")
                .arg(limits::stackWeight >> 20)
                .arg(limits::evaluationSteps),
            Tr::tr("Move what every member computes into a local, or split the stack."), block.location);
    } else if (flooded && m_diagnostics.size() > mostProblems / 2) {
        m_diagnostics += Diagnostic::error("too-many-problems",
                                           Tr::tr("Checking stopped here, after thousands of problems."),
                                           Tr::tr("Mend those above first."), block.location);
    } else {
        return true;
    }
    m_pastLimit = true;
    return false;
}

} // namespace sw
