#include "model/convert/terraform/Arguments.h"
#include "model/kinds/Kind.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

bool standsForItsObject(const Field &field, const Code &value)
{
    static const QStringList identifying{"id", "name", "address"};
    const Kind *kind = value.owner && value.owner->type ? findResourceKind(value.owner->type->kind) : nullptr;
    return kind && !value.subject.isEmpty() && identifying.contains(value.attribute)
           && (field.takes(kind->name)
               || (field.type == FieldType::Catalog && kind->path == kindNamed(field.target).path));
}

/// People write the name of what they declare a few lines up, and leave the order to luck.
const Declared *declaredWithName(const Module &module, const Field &field, const Code &name)
{
    const auto found = std::ranges::find_if(module.blocks, [&](const Declared &block) {
        return block.isA(field.target) && block.givenName == name.text;
    });
    return found == module.blocks.end() ? nullptr : &*found;
}

} // namespace

Code forField(const Module &module, const Field &field, const Code &value)
{
    if (field.isList() && !value.items.empty()) {
        std::vector<Code> items;
        items.reserve(value.items.size());
        for (const Code &item : value.items)
            items.push_back(forField(module, field, item));
        Code list = Code::list(items);
        auto written = value.form->members.begin();
        for (Node &member : list.form->members)
            member.comment = (written++)->comment;
        return list;
    }
    const bool isLink = field.type == FieldType::Reference || field.type == FieldType::Catalog;
    if (isLink && standsForItsObject(field, value))
        return field.type == FieldType::Reference ? Code::reference(value.subject)
                                                  : Code::tight(value.subject);
    if (field.type == FieldType::Reference) {
        if (const Declared *block = declaredWithName(module, field, value))
            return Code::reference(block->key);
        if (value.constant && value.constant->isString() && !value.is(""))
            return {.text = value.text, .form = Node::map({{"existing", value.node()}})};
        // A bare word would be read as a key.
        if (value.form && value.form->form == Node::Form::Text && !value.constant)
            return Code::tight(value.text);
    }
    static const QStringList takesEmptyText{"description", "content", "user_data"};
    const bool takesBlank = takesEmptyText.contains(field.key) || field.type == FieldType::TextMap
                            || field.type == FieldType::Any || field.type == FieldType::Bool
                            || field.isList();
    return takesBlank ? value : unlessBlank(value);
}

void noteLink(const Code &from, const Code &to)
{
    const bool isAligned = from.index == u"count.index" || from.index == u"each.key";
    if (from.owner && !from.subject.isEmpty() && to.owner && !to.subject.isEmpty()
        && (isAligned || (from.index.isEmpty() && !to.variesByMember())))
        from.owner->leadsTo = to;
}

std::optional<Code> serverBehind(const Code &code)
{
    constexpr int longestChain = 4;
    Code at = code;
    for (int hop = 0; hop < longestChain && at.owner && at.owner->type && !at.subject.isEmpty(); ++hop) {
        if (at.owner->isA("server")) {
            Code server = Code::reference(at.subject);
            server.owner = at.owner;
            return at.owner->isData ? std::nullopt : std::optional(server);
        }
        if (!at.owner->leadsTo || at.owner->leadsTo->subject.contains(u"each.value"))
            break;
        Code next = *at.owner->leadsTo;
        const QString own = at.owner->repeat == Declared::Repeat::Count ? "count.index" : "each.key";
        for (QString *text : {&next.subject, &next.index}) {
            if (!at.index.isEmpty())
                text->replace(own, operandCode(at.index));
        }
        at = next;
    }
    return std::nullopt;
}

std::optional<Code> serverWithFirstPort(const Code &port)
{
    const bool isLookedUp =
        port.owner && port.owner->type == findType("port_of_server", true) && port.attribute == u"id";
    if (port.subject.isEmpty() || (!isLookedUp && port.attribute != u"network.0.port"))
        return std::nullopt;
    return Code::reference(port.subject);
}

} // namespace sw::convert::terraform
