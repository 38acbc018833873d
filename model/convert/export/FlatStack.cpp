#include "model/convert/export/FlatStack.h"

#include "model/convert/Draft.h"
#include "model/instances/Expander.h"
#include "model/instances/NamedValues.h"
#include "model/plan/Plan.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

/// A stand-in must pass for a value of the field that it lands in.
enum class Shape { Word, Number, Address, Range };
using Shapes = QMap<QString, Shape>;

constexpr int mostLookupRounds = 20;

QString standIn(Shape shape, int number)
{
    const QString digits = QString::number(100000 + number);
    const QString address = QStringLiteral("241.%1.%2.%3")
                                .arg(100 + number / 22500)
                                .arg(100 + number / 150 % 150)
                                .arg(100 + number % 150);
    return shape == Shape::Word      ? "zq7x" + digits + 'q'
           : shape == Shape::Number  ? "1977" + digits
           : shape == Shape::Address ? address
                                     : address + "/32";
}

/// Unlike the stand-in in every way that a function could pick up.
QString sampleFor(Shape shape, int number)
{
    const QString address =
        QStringLiteral("9.%1.%2.%3").arg(1 + number / 9801).arg(1 + number / 99 % 99).arg(1 + number % 99);
    return shape == Shape::Word      ? "Sample-" + QString::number(number) + "-Of-A-Value"
           : shape == Shape::Number  ? QString::number(2000000 + number)
           : shape == Shape::Address ? address
                                     : address + "/32";
}

/// Evaluates the stack with stand-ins, and again with samples. What differs in more than those was computed.
class Flattener {
public:
    Flattener(const Inputs &inputs, const Shapes &shapes) : m_inputs(inputs), m_sampleInputs(inputs)
    {
        for (const Variable &variable : inputs.stack->variables) {
            const Value given = inputs.variables.value(variable.name);
            if (!shapes.contains(variable.name)) {
                m_flat.writtenIn += variable.name;
                continue;
            }
            const Shape shape = shapes[variable.name];
            const QString token = tokenFor("var." + variable.name, shape,
                                           {.name = variable.name, .sensitive = variable.sensitive});
            if (const auto text = scalarText(given); text && !variable.sensitive)
                m_flat.samples[token] = *text;
            const Value value =
                (shape == Shape::Number ? Value(token.toDouble()) : Value(token)).withMarks(given.marks());
            m_inputs.variables[variable.name] = value;
            m_sampleInputs.variables[variable.name] = m_flat.sampled(value);
            m_flat.variables += variable;
        }
        Answers answers(Answers::Cloud::Online);
        Answers sampleAnswers(Answers::Cloud::Online);
        Pass pass = evaluate(m_inputs, answers, false);
        for (int round = 0; answers.hasQuestions() && round < mostLookupRounds; ++round) {
            for (const Lookup &question : answers.questions())
                answer(question, answers, sampleAnswers);
            pass = evaluate(m_inputs, answers, false);
        }
        settle(pass, evaluate(m_sampleInputs, sampleAnswers, true));
    }

    /// How much could not be had.
    qsizetype losses() const { return m_losses; }
    const FlatStack &result() const { return m_flat; }

private:
    struct Pass {
        QList<FlatObject> objects;
        QList<FlatOutput> outputs;
        Diagnostics diagnostics;
    };

    QString tokenFor(const QString &identity, Shape shape, const Placeholder &placeholder)
    {
        QString &token = m_tokens[identity];
        if (token.isEmpty()) {
            token = standIn(shape, int(m_tokens.size()));
            m_flat.placeholders[token] = placeholder;
            m_flat.samples[token] = sampleFor(shape, int(m_tokens.size()));
        }
        return token;
    }

    /// Gives stand-ins to the attributes that are single values and that the cloud decides.
    Value::Map withStandIns(const Kind &kind, Value::Map attributes, const QStringList &decided,
                            Placeholder of)
    {
        static const QStringList addresses{"ip", "ipv4", "address", "external_ip", "gateway", "vip_address"};
        for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
            const QString &key = attribute.key();
            const Field *field = kind.field(key);
            const bool isSingle =
                key != u"ipv6" && !(field && (field->isList() || field->type == FieldType::Record));
            if (key != u"id" && (!attribute->isUnknown() || !isSingle || decided.contains(key)))
                continue;
            of.name = key;
            of.sensitive = attribute->marks().sensitive;
            const Shape shape = addresses.contains(key) ? Shape::Address
                                : key == u"cidr"        ? Shape::Range
                                                        : Shape::Word;
            *attribute =
                Value(tokenFor(QStringLiteral("%1 %2 %3").arg(of.object).arg(of.lookup).arg(key), shape, of))
                    .withMarks({.sensitive = of.sensitive});
        }
        return attributes;
    }

    void answer(const Lookup &question, Answers &answers, Answers &sampleAnswers)
    {
        const Kind &kind = *question.kind;
        const Value::Map attributes =
            withStandIns(kind, lookedUpAttributes(kind, nullptr), {}, {.lookup = int(m_flat.lookups.size())});
        m_flat.lookups += question;
        answers.answer(question, RemoteObject{.kind = kind.name, .attributes = attributes});
        const Lookup sample{&kind, m_flat.sampled(question.query), question.region};
        // Two questions that come to one with these values have one answer.
        if (const auto same = sampleAnswers.ask(sample)) {
            for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
                if (attribute->isString())
                    m_flat.samples[attribute->asString()] = (*same)->attributes[attribute.key()].asString();
            }
        } else {
            sampleAnswers.answer(
                sample, RemoteObject{.kind = kind.name, .attributes = m_flat.sampled(attributes).asMap()});
        }
    }

    Pass evaluate(const Inputs &inputs, Answers &answers, bool withSamples)
    {
        Pass pass;
        Evaluation evaluation(inputs);
        FieldReader fields(evaluation, answers, pass.diagnostics);
        const auto add = [&](Instance instance) {
            if (instance.lookup)
                return evaluation.setValue(instance.address,
                                           fields.find(*instance.lookup, instance.location));
            Value::Map attributes = attributesOf({.instance = instance, .action = Action::Create});
            attributes =
                withStandIns(*instance.kind, attributes, instance.fields.keys() + instance.derived.keys(),
                             {.object = int(pass.objects.size())});
            if (withSamples)
                attributes = m_flat.sampled(attributes).asMap();
            evaluation.setValue(instance.address, attributes);
            bool isCounted = true;
            for (QString member = instance.origin.member.address; !member.isEmpty();
                 member = moduleOfMember(member))
                isCounted =
                    isCounted && evaluation.group(groupOfMember(member)).shape != Group::Shape::Unknown;
            pass.objects += FlatObject{.instance = std::move(instance), .isCounted = isCounted};
        };
        Expander expander(evaluation, answers, pass.diagnostics);
        for (const Block &block : inputs.stack->blocks) {
            if (block.role == Block::Role::Resource || block.role == Block::Role::Shorthand) {
                expander.expand(block, add);
            } else if (block.role == Block::Role::Validation) {
                continue; // They have passed, and a stand-in need not.
            } else if (NamedValues::handles(block)) {
                NamedValues(evaluation, answers, pass.diagnostics).define(block);
            } else if (const Value value = evaluation.evaluate(*block.body, block, {}, pass.diagnostics);
                       block.role == Block::Role::Output) {
                pass.outputs += {&block, value};
            } else if (block.role == Block::Role::Name) {
                evaluation.setStackName(value.isUnknown() ? value
                                                          : Value(scalarText(value).value_or(QString())));
            }
        }
        return pass;
    }

    Value checked(const Value &value, const Value &sample)
    {
        const bool agrees = m_flat.sampled(value) == sample;
        m_losses += agrees && value.isKnown() ? 0 : 1;
        return agrees ? value : Value::unknown();
    }

    void settle(Pass pass, const Pass &samples)
    {
        m_losses = std::ranges::count(pass.diagnostics, Severity::Error, &Diagnostic::severity)
                   + std::abs(pass.objects.size() - samples.objects.size());
        QList<Instance *> instances;
        for (FlatObject &object : pass.objects)
            instances += &object.instance;
        addHiddenOrdering(instances);
        QMultiHash<QString, int> byAddress;
        for (int index = 0; index < instances.size(); ++index) {
            const Instance &instance = *instances[index];
            byAddress.insert(instance.address, index);
            for (const QString &name : barriersOver(instance.shownAddress(), !instance.parent.isEmpty()))
                byAddress.insert(name, index);
        }
        QSet<QString> keys;
        for (int index = 0; index < instances.size(); ++index) {
            FlatObject &object = pass.objects[index];
            Instance &instance = object.instance;
            for (const QString &address : instance.dependencies + instance.inferred)
                object.awaited += byAddress.values(address);
            std::ranges::sort(object.awaited);
            const Instance sample = samples.objects.value(index).instance;
            for (auto field = instance.fields.begin(); field != instance.fields.end(); ++field)
                *field = checked(*field, sample.fields.value(field.key()));
            // As the state has it, with the variables' values.
            if (sample.kind == instance.kind)
                instance.address = sample.address;
            object.key = keyFor(instance, keys);
        }
        for (qsizetype index = 0; index < pass.outputs.size(); ++index)
            pass.outputs[index].value = checked(pass.outputs[index].value, samples.outputs[index].value);
        m_flat.objects = pass.objects;
        m_flat.outputs = pass.outputs;
    }

    static QString keyFor(const Instance &instance, QSet<QString> &taken)
    {
        static const QRegularExpression ends("^_+|_+$");
        const QString member = instance.origin.member.address;
        const QString base =
            freeKey(freeKey(member).remove(ends)
                    + (member == instance.address ? QString() : '_' + instance.kind->name.section('_', -1)));
        QString key = base;
        for (int number = 2; taken.contains(key); ++number)
            key = base + '_' + QString::number(number);
        taken += key;
        return key;
    }

    Inputs m_inputs;
    Inputs m_sampleInputs;
    FlatStack m_flat;
    QHash<QString, QString> m_tokens; ///< By what they stand for.
    qsizetype m_losses = 0;
};

} // namespace

QStringList FlatStack::runs(const QString &text) const
{
    static const QRegularExpression token(R"(zq7x[0-9]{6}q|1977[0-9]{6}|241(\.[0-9]{3}){3}(/32)?)");
    QStringList all;
    qsizetype begin = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString found =
            placeholders.contains(match.captured()) ? match.captured() : match.captured().section('/', 0, 0);
        if (placeholders.contains(found)) {
            all << text.sliced(begin, match.capturedStart() - begin) << found;
            begin = match.capturedStart() + found.size();
        }
    }
    return all << text.sliced(begin);
}

const Placeholder *FlatStack::placeholder(const Value &value) const
{
    const auto found = placeholders.constFind(scalarText(value).value_or(QString()));
    return found == placeholders.cend() ? nullptr : &*found;
}

Value FlatStack::sampled(const Value &value) const
{
    if (value.isList()) {
        Value::List items;
        for (const Value &item : value.asList())
            items += sampled(item);
        return items;
    }
    if (value.isMap()) {
        Value::Map entries;
        for (auto entry = value.asMap().begin(); entry != value.asMap().end(); ++entry)
            entries[sampled(entry.key()).asString()] = sampled(*entry);
        return entries;
    }
    QStringList pieces = runs(scalarText(value).value_or(QString()));
    if (pieces.size() == 1)
        return value;
    for (qsizetype index = 1; index < pieces.size(); index += 2)
        pieces[index] = samples[pieces[index]];
    const QString text = pieces.join(QString());
    return (value.isNumber() ? Value(text.toDouble()) : Value(text)).withMarks(value.marks());
}

FlatStack flatten(const Inputs &inputs)
{
    const QSet<QString> computed = computedWith(*inputs.stack);
    Inputs plain = inputs;
    Shapes wanted;
    for (const Variable &variable : inputs.stack->variables) {
        const Value given = inputs.variables.value(variable.name);
        const VariableType::Base type = variable.type.base;
        const bool isNumber = given.isNumber() || type == VariableType::Base::Number;
        const bool isText =
            given.isString() || type == VariableType::Base::String
            || (given.isUnknown() && type == VariableType::Base::Any && variable.type.kind.isEmpty());
        if ((isText || isNumber) && !given.isNull() && !computed.contains(variable.name))
            wanted[variable.name] = isNumber ? Shape::Number : Shape::Word;
        if (variable.sensitive)
            plain.variables[variable.name] = Value::unknown().asSensitive();
    }
    if (const Flattener all(plain, wanted); all.losses() == 0)
        return all.result();
    // One at a time, a variable stays where it costs nothing.
    Shapes shapes;
    Flattener best(plain, shapes);
    for (auto variable = wanted.cbegin(); variable != wanted.cend(); ++variable) {
        for (const Shape shape : *variable == Shape::Number
                                     ? QList{Shape::Number}
                                     : QList{Shape::Word, Shape::Address, Shape::Range}) {
            Shapes more = shapes;
            more[variable.key()] = shape;
            if (const Flattener trial(plain, more); trial.losses() <= best.losses()) {
                best = trial;
                shapes = more;
                break;
            }
        }
    }
    return best.result();
}

} // namespace sw::convert
