package dev.stoker.rules.workload;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Size;
import org.jspecify.annotations.Nullable;

/** Finds the sizes of a dataset that cannot all be true. */
final class DatasetChecks {

    /** Figures rounded to two digits, or a TiB called a TB, disagree by up to a tenth. */
    private static final double ROUNDING = 1.1;

    private DatasetChecks() {}

    static void check(WorkloadSpec spec, Objections objections) {
        Dataset dataset = spec.dataset();
        if (dataset == null) {
            return;
        }
        Amount product = dataset.files() == null || dataset.fileSize() == null
                ? null
                : dataset.files().times(dataset.fileSize());
        if (dataset.size() != null) {
            checkFiles(dataset, dataset.size(), product, objections);
        }
        Amount size = dataset.size() != null ? dataset.size() : product;
        Preparation preparation = spec.preparation();
        if (preparation == null) {
            objections.notAbove("dataset.workingSet", dataset.workingSet(), "dataset.size", size);
        } else if (size != null && preparation.expansion() != null) {
            objections.notAbove(
                    "dataset.workingSet",
                    dataset.workingSet(),
                    "dataset.size x preparation.expansion",
                    size.times(preparation.expansion()));
        }
    }

    private static void checkFiles(Dataset dataset, Size size, @Nullable Amount product, Objections objections) {
        if (product != null) {
            double ratio = product.value() / size.value();
            if (Math.max(ratio, 1 / ratio) > ROUNDING) {
                objections.add(
                        "dataset.size",
                        "Is " + size.text() + ", but dataset.files x dataset.fileSize is " + product.formula() + " = "
                                + product.text() + ". State any two of the three.");
            }
        } else if (dataset.files() != null && dataset.files().value() > size.value()) {
            objections.add("dataset.files", "Is more than the bytes in dataset.size, " + size.text() + ".");
        } else {
            objections.notAbove("dataset.fileSize", dataset.fileSize(), "dataset.size", size);
        }
    }
}
