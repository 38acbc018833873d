#include "model/Translation.h"
#include "model/expressions/Invocation.h"
#include "model/values/ValueText.h"
#include "model/yaml/Yaml.h"

#include <QRegularExpression>

#include <yaml.h>

namespace sw::language {
namespace {

/// libyaml's emitter, of which OpenTofu uses a port, so that both fold lines alike.
class YamlEmitter {
public:
    explicit YamlEmitter(Meter &meter) : m_meter(meter)
    {
        yaml_emitter_initialize(&m_emitter);
        yaml_emitter_set_unicode(&m_emitter, 1);
        yaml_emitter_set_output(&m_emitter, collect, &m_output);
    }
    ~YamlEmitter() { yaml_emitter_delete(&m_emitter); }
    Q_DISABLE_COPY_MOVE(YamlEmitter)

    QString document(const Value &value)
    {
        send(yaml_stream_start_event_initialize(&m_event, YAML_UTF8_ENCODING));
        send(yaml_document_start_event_initialize(&m_event, nullptr, nullptr, nullptr, 1));
        node(value);
        const bool isBare = value.depth() == 0 && !value.isString() && !value.isList() && !value.isMap();
        send(yaml_document_end_event_initialize(&m_event, isBare ? 0 : 1));
        return QString::fromUtf8(QByteArrayView(m_output));
    }

private:
    static int collect(void *output, unsigned char *bytes, size_t size)
    {
        static_cast<QByteArray *>(output)->append(reinterpret_cast<const char *>(bytes), qsizetype(size));
        return 1;
    }

    void send(int initialized)
    {
        m_meter.step(4);
        if (!initialized || !yaml_emitter_emit(&m_emitter, &m_event))
            failArgument(Tr::tr("The value cannot be written as YAML"),
                         Tr::tr("Use jsonencode(); JSON is YAML too."));
        Meter::checkSize(m_output.size());
    }

    void scalar(const QString &text, yaml_scalar_style_t style)
    {
        QByteArray bytes = text.toUtf8();
        send(yaml_scalar_event_initialize(&m_event, nullptr, nullptr,
                                          reinterpret_cast<yaml_char_t *>(bytes.data()), int(bytes.size()), 1,
                                          1, style));
    }

    void node(const Value &value)
    {
        if (value.isList()) {
            send(yaml_sequence_start_event_initialize(&m_event, nullptr, nullptr, 1,
                                                      YAML_BLOCK_SEQUENCE_STYLE));
            for (const Value &item : value.asList())
                node(item);
            send(yaml_sequence_end_event_initialize(&m_event));
        } else if (value.isMap()) {
            send(
                yaml_mapping_start_event_initialize(&m_event, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE));
            for (auto entry = value.asMap().cbegin(); entry != value.asMap().cend(); ++entry) {
                node(entry.key());
                node(*entry);
            }
            send(yaml_mapping_end_event_initialize(&m_event));
        } else if (value.isString()) {
            scalar(value.asString(), value.asString().contains('\n') ? YAML_LITERAL_SCALAR_STYLE
                                                                     : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
        } else {
            scalar(scalarText(value).value_or("null"), YAML_PLAIN_SCALAR_STYLE);
        }
    }

    Meter &m_meter;
    yaml_emitter_t m_emitter{};
    yaml_event_t m_event{};
    QByteArray m_output;
};

Value callYamlencode(Invocation &call)
{
    return call.newText(YamlEmitter(call.meter).document(call.arguments.at(0)));
}

/// As OpenTofu types a scalar without quotes, which is not as a stack file does.
Value plainYamlValue(const QString &text)
{
    static const QStringList nulls{"", "~", "null", "Null", "NULL"};
    static const QStringList truths{"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
    static const QStringList falsehoods{"n",     "N",     "no",  "No",  "NO", "false",
                                        "False", "FALSE", "off", "Off", "OFF"};
    static const QRegularExpression prefixed(R"(\A0(x[0-9a-fA-F]{1,13}|o[0-7]{1,17})\z)");
    if (nulls.contains(text))
        return {};
    if (truths.contains(text) || falsehoods.contains(text))
        return truths.contains(text);
    if (prefixed.match(text).hasMatch())
        return double(text.sliced(2).toLongLong(nullptr, text[1] == 'x' ? 16 : 8));
    const auto number = parseNumber(text);
    return number ? Value(*number) : Value(text);
}

Value decodedYaml(const YamlNode &node, Invocation &call)
{
    call.meter.step(8);
    if (node.isScalar()) {
        const Value text = call.newText(node.text);
        return node.plain ? plainYamlValue(node.text) : text;
    }
    ListBuilder list(call.meter);
    MapBuilder map(call.meter);
    for (const YamlPtr &item : node.items)
        list.add(decodedYaml(*item, call));
    for (const YamlEntry &entry : node.entries)
        map.set(entry.key, decodedYaml(*entry.value, call));
    return node.isSequence() ? list.value() : map.value();
}

Value callYamldecode(Invocation &call)
{
    Diagnostics problems;
    const YamlPtr root = parseYaml(call.text(0).toUtf8(), {}, problems, true);
    // The parser reads the text again for each mistake that it can get past.
    call.meter.step(call.text(0).size() * (problems.size() + 1));
    if (root && !hasErrors(problems))
        return decodedYaml(*root, call);
    const Diagnostic cause = problems.value(0);
    const bool secret = call.arguments.at(0).holdsSecret();
    failArgument(Tr::tr("Line %1 of the text is not valid YAML").arg(cause.location.line),
                 secret ? Tr::tr("Check its indentation and quotes.") : cause.message + '\n' + cause.hint);
}

} // namespace

QList<Function> yamlFunctions()
{
    return {
        {"yamldecode",
         {{"text", Takes::Text}},
         callYamldecode,
         QT_TRANSLATE_NOOP("Functions", "The value that the YAML describes.")},
        {"yamlencode", {{"value"}}, callYamlencode, QT_TRANSLATE_NOOP("Functions", "The value as YAML.")},
    };
}

} // namespace sw::language
