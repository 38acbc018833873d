#include "model/Translation.h"
#include "model/convert/terraform/Translator.h"
#include "model/expressions/Expression.h"

#include <QDir>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

Shape resultShape(const QString &function, const std::vector<Code> &arguments, bool expandsLast)
{
    static const QStringList alike{"concat",   "merge",     "coalesce",    "coalescelist", "try",
                                   "tolist",   "tomap",     "toset",       "distinct",     "reverse",
                                   "setunion", "sensitive", "nonsensitive"};
    if (arguments.empty())
        return {};
    const Shape &first = arguments.front().shape;
    Shape shape;
    if (alike.contains(function)) {
        shape = expandsLast ? first.member() : first;
        for (const Code &argument : arguments)
            shape = shape.merged(expandsLast ? argument.shape.member() : argument.shape);
        if (function == u"coalesce" && !shape.element && !shape.entries)
            shape.mayBeBlank = false;
    } else if (function == u"element" || function == u"one") {
        shape = first.member();
    } else if (function == u"lookup") {
        shape = first.member(arguments.back().constant && arguments.size() == 2 ? arguments.back().constant
                                                                                : std::nullopt);
        shape = arguments.size() > 2 ? shape.merged(arguments.back().shape) : shape;
    } else if (function == u"values" || function == u"slice") {
        shape = Shape::collectionOf(first.member());
    } else if (function == u"flatten") {
        for (shape = first.member(); shape.element;)
            shape = shape.member();
        shape = Shape::collectionOf(shape);
    } else if (function == u"pathexpand") {
        shape = first;
    }
    shape.isAnchored = shape.isAnchored || function == u"abspath";
    shape.isSet = function == u"toset" || (function.startsWith(u"set") && function != u"setproduct");
    return shape;
}

} // namespace

Code Translator::call(const syntax::Call &invocation) const
{
    const QString &name = invocation.function->name;
    if (!findFunction(name))
        throw Untranslatable{Tr::tr("There is no function \"%1\" here.").arg(name)};
    if (const auto member = elementOfSplat(invocation))
        return *member;
    const bool takesPath = name.startsWith(u"file") || name == u"templatefile" || name == u"abspath";
    const bool reads = takesPath && name != u"fileexists" && name != u"fileset" && name != u"abspath";
    const Translator inner = name == u"try" || name == u"can" ? guarded() : *this;
    std::vector<Code> arguments;
    for (const syntax::Node *argument : invocation.arguments)
        arguments.push_back(takesPath && arguments.empty() ? path(*argument, reads)
                                                           : inner.operand(*argument));
    Code result = Code::call(name, arguments);
    if (invocation.expandsLast)
        result.text.insert(result.text.size() - 1, "...");
    result.shape = resultShape(name, arguments, invocation.expandsLast);
    return result;
}

/// `element(web.*.ip, i)` as `element(web, i).ip`, which shows which resource is meant.
std::optional<Code> Translator::elementOfSplat(const syntax::Call &invocation) const
{
    const auto *path = invocation.function->name == u"element" && invocation.arguments.size() == 2
                           ? unwrapped(*invocation.arguments.first()).as<syntax::Traversal>()
                           : nullptr;
    const auto *root = path ? path->source->as<syntax::Name>() : nullptr;
    if (!root)
        return std::nullopt;
    Steps steps(path->steps.constData(), size_t(path->steps.size()));
    const Code group = named(root->name, steps);
    if (!group.owner || group.owner->repeat != Declared::Repeat::Count || !group.subject.isEmpty()
        || steps.empty() || steps.front().key || std::ranges::count(steps, nullptr, &syntax::Step::key) > 1
        || (steps.front().kind == syntax::Step::Kind::AttributeSplat
            && std::ranges::count(steps, syntax::Step::Kind::Index, &syntax::Step::kind) > 0))
        return std::nullopt;
    const Code position = operand(*invocation.arguments.last());
    Code member = indexed(group, position);
    member.subject = member.text = Code::call("element", {group, position}).text;
    return follow(member, steps.subspan(1));
}

Code Translator::folder(const QString &target) const
{
    const QString relative = m_module->file->pathTo(target);
    Code own = Code::tight("path.module");
    own.shape.isAnchored = true;
    return relative == u"." || relative.isEmpty() ? own
           : QDir::isAbsolutePath(relative)       ? Code::of(relative)
                                                  : Code::joined({own, Code::of('/' + relative)});
}

Code Translator::path(const syntax::Node &node, bool isRead) const
{
    const Code given = operand(node);
    const QDir working(m_project->root().folder);
    const QString fromModule = "${path.module}/";
    const QString written = given.embedded(false);
    const QString rest = written.mid(fromModule.size());
    // Our paths start at the file that holds them.
    const bool isPlain = written.startsWith(fromModule) && !isTemplate(rest);
    QString file = given.shape.usual.value_or(Value()).asString();
    if (isPlain)
        file = QFileInfo(m_module->file->path).dir().filePath(rest);
    if (file.startsWith(u"~/"))
        file = QDir::homePath() + file.mid(1);
    if (isRead && !m_isGuarded && !file.isEmpty()
        && !QFileInfo::exists(QDir::cleanPath(working.filePath(file)))) {
        if (const auto standIn = standInForMissing(given, file))
            return *standIn;
    }
    const QString ending = written.endsWith('/') ? "/" : "";
    if (isPlain)
        return Code::of(QDir::cleanPath(rest) + ending);
    const QString start = m_module->file->pathTo(working.path());
    if (given.shape.isAnchored || start == u"." || start.isEmpty())
        return given;
    if (given.constant)
        return Code::of(m_module->file->pathTo(working.filePath(file)) + ending);
    const Code moved = Code::joined({Code::of(start + '/'), given});
    if (!written.startsWith(u"${"))
        return moved;
    return choice(Code::tight("can(regex(\"^([/~]|[A-Za-z]:|$)\", " + given.text + "))"), given, moved);
}

std::optional<Code> Translator::standInForMissing(const Code &given, const QString &file) const
{
    const QString shown = given.shape.usual ? given.shape.usual->asString() : QFileInfo(file).fileName();
    const bool isVariable = !given.shape.variable.isEmpty();
    const Code standIn =
        isVariable
            ? given
            : m_project->require(*m_module, QFileInfo(file).fileName().replace('.', '_') + "_path",
                                 Tr::tr("The path of %1, which was not there at the import.").arg(shown));
    if (isVariable)
        m_project->missingDefaults.insert(given.shape.variable);
    m_project->warn(
        "file-missing", Tr::tr("There is no file %1 here, so its path is a required variable.").arg(shown),
        Tr::tr("Give the path in \"%1\".").arg(isVariable ? given.shape.variable : standIn.text.mid(4)),
        m_project->place);
    return isVariable ? std::nullopt : std::optional(standIn);
}

} // namespace sw::convert::terraform
