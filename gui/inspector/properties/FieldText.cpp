#include "gui/inspector/properties/FieldText.h"

#include "model/Translation.h"
#include "model/expressions/Expression.h"
#include "model/stack/Evaluation.h"
#include "model/values/Cidr.h"

namespace sw {
namespace {

// As in the file, so it is not translated.
const QLatin1String existingMarker("existing:");

Value plainValue(const QString &text)
{
    YamlNode scalar;
    scalar.text = text;
    scalar.plain = true;
    return untypedValue(scalar);
}

Value anyValue(const QString &text)
{
    if (text.isEmpty())
        return text;
    if (!QStringView(u"[{\"").contains(text[0]))
        return plainValue(text);
    Diagnostics problems;
    const YamlPtr node = parseYaml(text.toUtf8(), {}, problems);
    return node && !hasErrors(problems) ? untypedValue(*node) : Value(text);
}

Value referenceValue(const QString &text, const FieldInput &input, const Sketch &sketch)
{
    if (text.startsWith(existingMarker))
        return Value::Map{{"existing", text.mid(existingMarker.size()).trimmed()}};
    if (text.startsWith('{') || text.startsWith('['))
        return anyValue(text);
    if (isTemplate(text) || input.kinds.isEmpty() || input.ownOnly
        || (input.plural && input.kinds.contains("server") && IpAddress::parse(text)))
        return text;
    const bool isKey = sketch.find(text) || (text.endsWith(']') && sketch.find(keyOfAddress(text)))
                       || sketch.findModule(keyOfAddress(text));
    return isKey ? Value(text) : Value(Value::Map{{"existing", text}});
}

} // namespace

QString existingText(const QString &name)
{
    return existingMarker + ' ' + name;
}

bool fitsText(const YamlPtr &node, Syntax syntax)
{
    if (!node || node->isScalar())
        return true;
    const YamlPtr name = node->find("existing");
    return syntax == Syntax::Reference && node->entries.size() == 1 && name && name->isScalar();
}

QString fieldText(const YamlPtr &node, Syntax syntax)
{
    if (!node || node->isNull() || !fitsText(node, syntax))
        return {};
    if (node->isMapping())
        return existingText(node->find("existing")->text);
    // Text that looks like something else keeps its quotes, or typing it again would change its type.
    if (syntax == Syntax::Any && !node->plain && !node->text.contains('\n')
        && anyValue(node->text) != node->text)
        return '"' + QString(node->text).replace('\\', "\\\\").replace('"', "\\\"") + '"';
    return node->text;
}

Value fieldValue(const QString &text, const FieldInput &input, const Sketch &sketch)
{
    if (input.syntax == Syntax::Reference)
        return referenceValue(text.trimmed(), input, sketch);
    if (text.contains('\n'))
        return text;
    if (input.syntax == Syntax::Any)
        return anyValue(text.trimmed());
    // A field of text reads `22` as it reads "22", and people write the former.
    const Value plain = plainValue(text);
    return plain.isNumber() ? plain : Value(text);
}

QString briefText(const YamlPtr &node)
{
    if (!node || node->isNull())
        return {};
    if (node->isScalar())
        return node->text.left(200).section('\n', 0, 0);
    return node->isSequence() ? Tr::tr("a list of %1").arg(node->items.size())
                              : Tr::tr("a map of %1").arg(node->entries.size());
}

} // namespace sw
