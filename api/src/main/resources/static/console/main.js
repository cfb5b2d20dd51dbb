import { comparePage } from "./pages/compare.js";
import { historyPage } from "./pages/history.js";
import { planPage } from "./pages/plan.js";
import { preflightPage, quotePage, recommendationPage } from "./pages/record.js";
import { recordsPage } from "./pages/records.js";
import { sizePage } from "./pages/size.js";
import { workloadsPage } from "./pages/workloads.js";
import { startRouter } from "./router.js";
import { offerToForgetKey } from "./service/key.js";
import { unfoldForPrint } from "./ui/print.js";

offerToForgetKey();
unfoldForPrint();
startRouter({
  "/": sizePage,
  "/workloads": workloadsPage,
  "/workloads/*": historyPage,
  "/recommendations/*": recommendationPage,
  "/recommendations/*/diff": comparePage,
  "/plan": planPage,
  "/preflights/*": preflightPage,
  "/quotes/*": quotePage,
  "/records": recordsPage,
});
