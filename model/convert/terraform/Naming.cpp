#include "model/Translation.h"
#include "model/convert/terraform/Translator.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

bool isTrigger(const Declared &block)
{
    return block.typeName == u"null_resource" || block.typeName == u"terraform_data";
}

void classify(Declared &block)
{
    // Before 0.13, "count" was an input like any other.
    const bool takesCount = block.callee && block.callee->byName.contains("var.count");
    if (block.item.find("count") && !takesCount)
        block.repeat = Declared::Repeat::Count;
    else if (block.item.find("for_each"))
        block.repeat = Declared::Repeat::ForEach;
    if (block.typeName.isEmpty())
        return;
    const bool isServersPort =
        block.isData && block.typeName == u"openstack_networking_port_v2" && block.item.find("device_id");
    block.type = findType(isServersPort ? "port_of_server" : block.typeName, block.isData);
    if (!block.type) {
        block.whyLeftOut = block.typeName.startsWith(u"openstack_")
                               ? Tr::tr("There is no kind for this type.")
                               : Tr::tr("It belongs to another provider than OpenStack's.");
    }
    if (isTrigger(block) && block.item.find("provisioner")) {
        block.attributes = {{"id", "@.id"}, {"triggers", "@.triggers"}, {"triggers_replace", "@.triggers"}};
    } else if (isTrigger(block)) {
        block.attributes = {{"id", "@.value"},
                            {"triggers", "@.keepers"},
                            {"triggers_replace", "@.keepers.triggers"},
                            {"input", "@.keepers.input"},
                            {"output", "@.keepers.input"}};
    }
}

/// Of those that share a name, a module or a server keeps it.
int claimToName(const Declared *block)
{
    if (block->callee || block->isA("server"))
        return 0;
    return block->isLeftOut() || block->isData ? 2 : 1;
}

/// A key that is only made to be a key pair's is that pair's own.
void mergeKey(Module &module, Declared &pair)
{
    const Item *given = pair.item.find("public_key");
    const auto *path = given && given->value ? unwrapped(*given->value).as<syntax::Traversal>() : nullptr;
    Declared *key = path && wordOf(path->source) == u"tls_private_key"
                        ? module.byAddress.value("tls_private_key." + wordOf(path->steps.first().key))
                        : nullptr;
    if (key && !key->mergedInto && key->repeat == Declared::Repeat::Once
        && pair.repeat == Declared::Repeat::Once) {
        key->mergedInto = &pair;
        key->key = pair.key;
    }
}

bool namesFloatingAddress(const Item &server)
{
    return server.find("floating_ip") || std::ranges::any_of(server.body, [](const Item &item) {
               return item.name == u"network" && item.find("floating_ip");
           });
}

} // namespace

void nameBlocks(Module &module)
{
    for (const Item &local : module.locals)
        module.keys += local.name;
    const qsizetype locals = module.keys.size();
    QList<Declared *> blocks;
    for (Declared &block : module.blocks) {
        classify(block);
        blocks += &block;
    }
    std::ranges::stable_sort(blocks, {}, claimToName);
    QSet<QString> taken;
    for (Declared *block : std::as_const(blocks)) {
        const QString name = block->item.labels.last();
        // A random value may yet become a local.
        const bool mayBeLocal = block->isLocal() || block->isA("random") || block->isA("keypair");
        const bool isTaken = taken.contains(name) || (mayBeLocal && module.keys.first(locals).contains(name));
        const QString sort = isTrigger(*block)                  ? "steps"
                             : block->type && !block->isLocal() ? block->type->kind
                                                                : block->typeName;
        block->key =
            isTaken || freeKey(name) != name ? module.addKey(isTaken ? name + '_' + sort : name) : name;
        module.keys += block->key;
        taken += block->key;
    }
    for (Declared &block : module.blocks) {
        if (block.typeName == u"openstack_compute_keypair_v2" && !block.isData)
            mergeKey(module, block);
        if (block.type && block.item.find("provisioner"))
            block.provisionKey = isTrigger(block) ? block.key : module.addKey(block.key + "_setup");
        if (block.isA("server") && namesFloatingAddress(block.item)) {
            const QString address = "one([for a in " + freeKey(block.key + "_address", module.keys)
                                    + "[*] : a.address if a.server == @.id])";
            block.attributes = {{"floating_ip", address}, {"network.0.floating_ip", address}};
        }
    }
}

} // namespace sw::convert::terraform
