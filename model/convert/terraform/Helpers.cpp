#include "model/Translation.h"
#include "model/convert/terraform/BlockWriter.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

/// A local is read when planning. This one must wait, as a data source with `depends_on` does.
Code afterwards(const std::vector<Code> &awaited, const Code &value)
{
    std::vector<Code> ids;
    for (const Code &other : awaited) {
        if (other.owner && !other.owner->callee)
            ids.push_back(Code::tight(
                (other.owner->provisionKey.isEmpty() ? other.text : other.owner->provisionKey) + "[*].id"));
    }
    if (ids.empty())
        return value;
    return choice(Code::loose(Code::call("jsonencode", {Code::list(ids)}).text + " != \"\""), value,
                  Code::null());
}

Code unlessOff(const Code &flag, const Code &characters)
{
    return flag.isNull() ? characters : choice(flag, characters, Code::of(""));
}

Code randomCharacters(Arguments &given)
{
    const Code digits = given.has("numeric") ? given.take("numeric") : given.take("number");
    const Code special = firstGiven(given.take("override_special"), Code::of("!@#$%&*()-_=+[]{}<>:?"));
    return Code::joined({unlessOff(given.take("lower"), Code::of("abcdefghijklmnopqrstuvwxyz")),
                         unlessOff(given.take("upper"), Code::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
                         unlessOff(digits, Code::of("0123456789")),
                         unlessOff(given.take("special"), special)});
}

} // namespace

void writeTemplate(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    const std::vector<Code> awaited = writer.takeDependencies();
    const Translator translator = awaited.empty() ? writer.translator() : writer.translator().guarded();
    const syntax::Node *source = given.takeSyntax(given.has("filename") ? "filename" : "template");
    if (!source)
        throw Untranslatable{Tr::tr("It has no template.")};
    const syntax::Node *values = given.takeSyntax("vars");
    const Code variables = values ? translator.translate(*values) : Code::record({});
    if (variables.form)
        writer.project.keepComments(*variables.form);
    given.skip({"lifecycle"});
    const auto *call = unwrapped(*source).as<syntax::Call>();
    const syntax::Node *file = call && call->function->name == u"file" && call->arguments.size() == 1
                                   ? call->arguments.first()
                                   : nullptr;
    if (!file) {
        // The first versions took a path.
        const QString usual = translator.translate(*source).shape.usual.value_or(Value()).asString();
        if (given.has("filename")
            || (!writer.block.isData && usual.contains('/') && !usual.contains(' ') && !usual.contains('\n')))
            file = source;
    }
    writer.becomeLocal(
        afterwards(awaited, file ? Code::call("templatefile", {translator.path(*file, true), variables})
                                 : Code::call("templatestring", {translator.translate(*source), variables})));
}

/// cloud-init takes the same parts whether or not they are packed and encoded.
void writeCloudInit(BlockWriter &writer)
{
    const Code boundary = firstGiven(writer.arguments.take("boundary"), Code::of("MIMEBOUNDARY"));
    writer.arguments.skip({"gzip", "base64_encode"});
    std::vector<Code> text{Code::of("Content-Type: multipart/mixed; boundary=\""), boundary,
                           Code::of("\"\nMIME-Version: 1.0\n\n")};
    for (Arguments &part : writer.arguments.takeBlocks("part")) {
        std::vector<Code> lines{Code::of("--"), boundary, Code::of("\nContent-Type: "),
                                firstGiven(part.take("content_type"), Code::of("text/plain")),
                                Code::of("\n")};
        if (const Code name = part.take("filename"); !name.isNull())
            lines.insert(lines.end(), {Code::of("Content-Disposition: attachment; filename=\""),
                                       firstGiven(name, Code::of("part")), Code::of("\"\n")});
        if (const Code merging = part.take("merge_type"); !merging.isNull())
            lines.insert(lines.end(), {Code::of("X-Merge-Type: "), merging, Code::of("\n")});
        lines.insert(lines.end(), {Code::of("\n"), part.take("content"), Code::of("\n")});
        part.finish();
        const Code whole = Code::joined(lines);
        text.push_back(part.isDynamic() ? Code::call("join", {Code::of(""), part.forEachTurn(whole)})
                                        : whole);
    }
    text.insert(text.end(), {Code::of("--"), boundary, Code::of("--\n")});
    writer.becomeLocal(afterwards(writer.takeDependencies(), Code::joined(text)));
}

void writeInputs(BlockWriter &writer)
{
    const Code inputs = writer.arguments.take("inputs");
    writer.becomeLocal(afterwards(writer.takeDependencies(), inputs));
}

void writeFileContent(BlockWriter &writer)
{
    const std::vector<Code> awaited = writer.takeDependencies();
    Code content = Code::call("file", {writer.arguments.takePath("filename", awaited.empty())});
    if (writer.block.typeName.contains(u"sensitive"))
        content = Code::call("sensitive", {content});
    writer.becomeLocal(afterwards(awaited, content));
}

void writeKeptValue(BlockWriter &writer)
{
    writer.arguments.skip(writer.arguments.remaining());
    if (writer.block.keepsSecret) {
        const Code secrets = writer.project.require(
            writer.module, writer.block.key,
            writer.block.repeat == Declared::Repeat::Once
                ? Tr::tr("The value of %1, from Terraform's state.").arg(writer.block.address)
                : Tr::tr("The values of %1, from Terraform's state, by index or key.")
                      .arg(writer.block.address),
            true);
        writer.becomeLocal(writer.member(secrets));
    } else {
        writer.becomeLocal(writer.takenOver());
    }
    writer.warn("value-kept", Tr::tr("%1 keeps the value that it has, and is not drawn again."),
                writer.block.keepsSecret
                    ? Tr::tr("It is a secret, so it was not copied. Give it in the variable of that name.")
                    : Tr::tr("It is a local now. For a new value, put a resource in its place."));
}

void writeRandom(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    const QString sort = writer.block.typeName.mid(7);
    writer.set("type", Code::of(sort == u"id" ? "hex" : sort == u"pet" ? "string" : sort));
    if (sort == u"id") {
        const Code bytes = given.take("byte_length");
        writer.set("length", bytes.constant && bytes.constant->isNumber()
                                 ? Code::of(2 * bytes.constant->asNumber())
                                 : Code::loose("2 * " + bytes.operand()));
    } else if (sort == u"pet") {
        given.skip({"length", "separator"});
        writer.warn("random-pet", Tr::tr("%1 draws eight letters and digits here, not words."),
                    Tr::tr("Set \"length\" for more or fewer."));
    } else if (sort == u"password" || sort == u"string") {
        writer.carry("length", "length");
        const Code characters = randomCharacters(given);
        if (sort == u"string" || !characters.constant || characters.constant->asString().size() != 62
            || !characters.constant->asString().endsWith('9'))
            writer.set("characters", characters);
    }
}

/// Without provisioners, all that it does is to get a new ID when its triggers change.
void writeTrigger(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    const Code triggers = given.take("triggers");
    const Code replacing = given.take("triggers_replace");
    const Code input = given.take("input");
    writer.set("type", Code::of("uuid"));
    writer.set("keepers", writer.block.typeName == u"null_resource"
                              ? triggers
                              : Code::record({{"input", input}, {"triggers", replacing}}));
}

void writeLocalFile(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    writer.set("path", given.takePath("filename", false));
    Code content = given.take(given.has("sensitive_content") ? "sensitive_content" : "content");
    const bool isSensitive = writer.block.typeName.contains(u"sensitive") || given.has("sensitive_content");
    const bool isEncoded = given.has("content_base64");
    if (isEncoded)
        content = given.take("content_base64");
    // So that it is withheld.
    if (isSensitive && content.constant && !content.isNull())
        content = Code::call("sensitive", {content});
    if (isEncoded)
        content = Code::call("base64decode", {content});
    if (given.has("source"))
        content = Code::call("file", {given.takePath("source", true)});
    writer.set("content", content);
    Code mode = given.take("file_permission");
    if (mode.isNull() && isSensitive)
        mode = Code::of("0600");
    writer.set("mode", mode.constant && mode.constant->isNumber() ? Code::of('0' + mode.text) : mode);
    // As Terraform does.
    writer.set("overwrite", Code::of(true));
}

void writePrivateKey(BlockWriter &writer)
{
    writer.arguments.skip({"algorithm", "rsa_bits", "ecdsa_curve"});
    writer.warn("key-differs", Tr::tr("%1 becomes a key pair of the cloud: Ed25519, in OpenSSH's format."),
                Tr::tr("That suits SSH. For a certificate, make the key elsewhere."));
}

} // namespace sw::convert::terraform
